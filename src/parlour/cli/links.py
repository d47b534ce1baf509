"""The address in a link that a command prints."""

import sys

from starlette.datastructures import URL

from parlour.cli.serving import own_address
from parlour.server.addresses import site_for_guests


def print_link(page: str, host: str, port: int, public_url: str | None) -> None:
    """A command cannot know where the server listens, so it says what it has gone by."""
    print(f"{site_for_guests(URL(own_address(host, port)), public_url, host)}{page}")
    if not public_url:
        print(
            f"That address is for a server on {host} port {port}. If yours is elsewhere, "
            "give its --host and --port, or its --public-url.",
            file=sys.stderr,
        )
