"""The files that a page asks for."""

import re
from urllib.parse import urljoin


def files_of(page, address):
    """What a browser at this address would fetch."""
    base = urljoin(address, re.search(r'<base href="(.*?)"', page)[1])
    links = re.findall(r'<(?:script|link)[^>]* (?:src|href)="(.*?)"', page)
    assert links
    return [urljoin(base, link) for link in links]
