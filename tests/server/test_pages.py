"""These need the built client."""

import re
from urllib.parse import urljoin

import pytest


def files_of(page, address):
    """What a browser at this address would fetch."""
    base = urljoin(address, re.search(r'<base href="(.*?)"', page)[1])
    links = re.findall(r'<(?:script|link)[^>]* (?:src|href)="(.*?)"', page)
    assert links
    return [urljoin(base, link) for link in links]


@pytest.mark.parametrize("path", ["/", "/r/BCDF"])
def test_a_page_finds_its_files_under_any_sub_path(party, site, path):
    page = party.http.get(path)
    assert (page.status_code, page.headers["cache-control"]) == (200, "no-cache")
    behind_a_proxy = f"{site.url}/games/den"
    for address in files_of(page.text, behind_a_proxy + path):
        assert address.startswith(f"{behind_a_proxy}/assets/")
        file = party.http.get(address.removeprefix(behind_a_proxy))
        assert file.status_code == 200
        assert "immutable" in file.headers["cache-control"]


def test_the_script_goes_compressed_and_with_a_type_that_browsers_run(party, site):
    files = files_of(party.http.get("/").text, f"{site.url}/")
    headers = party.http.get(next(file for file in files if file.endswith(".js"))).headers
    assert headers["content-encoding"] == "gzip"
    assert headers["content-type"].startswith("text/javascript")


def test_nothing_outside_the_assets_is_served(party):
    for path in ("/assets/missing.js", "/assets/", "/assets/..%2f..%2fapp.py", "/assets/%00"):
        reply = party.http.get(path)
        assert (reply.status_code, reply.json()["error"]) == (404, "not_found"), path
