"""`parlour serve`"""

import logging
import os
import socket
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer
from starlette.datastructures import URL

from parlour.cli.failure import Failure, WrongUsage
from parlour.cli.logs import keep_logs
from parlour.cli.serving import listen, own_address, registry_on
from parlour.cli.storage import DatabaseOption, DataOption, Storage, failing_plainly
from parlour.cli.tunnel import tunnel_settings
from parlour.rooms.expiry import KEEP_DAYS
from parlour.server.addresses import is_local, site_for_guests
from parlour.server.app import LOCAL_PROXIES, build_app, web_server
from parlour.server.routes import pages
from parlour.store.sqlite.folder_lock import folder_locked
from parlour.store.sqlite.store import unwritable

log = logging.getLogger(__name__)

LONGEST_KEEP = 36_500  # days
DEFAULT_PORT = 8920

HostOption = Annotated[str, typer.Option(envvar="PARLOUR_HOST", help="The address to listen on.")]
PortOption = Annotated[
    int, typer.Option(envvar="PARLOUR_PORT", min=0, max=65535, help="0 takes any free port.")
]
PublicUrlOption = Annotated[
    str | None, typer.Option(envvar="PARLOUR_PUBLIC_URL", help="The address that invitations hold.")
]
PasswordOption = Annotated[
    str | None,
    typer.Option(envvar="PARLOUR_PASSWORD", help="Needed to open a room, but not to join one."),
]
KeepDaysOption = Annotated[
    int | None,
    typer.Option(
        envvar="PARLOUR_KEEP_DAYS",
        min=0,
        max=LONGEST_KEEP,
        help="How long any room is kept after its last change; 0 is for good. By default, "
        "rooms with pictures, words or a game together are kept for good, "
        f"and others for {KEEP_DAYS} days.",
    ),
]
UploadsOption = Annotated[
    bool, typer.Option(envvar="PARLOUR_UPLOADS", help="Whether rooms may upload pictures.")
]


def serve(
    host: HostOption = "0.0.0.0",
    port: PortOption = DEFAULT_PORT,
    data: DataOption = None,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    password: PasswordOption = None,
    keep_days: KeepDaysOption = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="PARLOUR_TRUSTED_PROXIES",
            help="The addresses or networks whose X-Forwarded-For is believed, comma-separated.",
        ),
    ] = ",".join(LOCAL_PROXIES),
    uploads: UploadsOption = True,
    tunnel: Annotated[
        bool,
        typer.Option(
            envvar="PARLOUR_TUNNEL",
            help="Open a tunnel through Cloudflare's free service, so that any room's owner can "
            "invite people far away.",
        ),
    ] = False,
) -> None:
    """Run the table, for everyone on this network."""
    if public_url and not _is_web_address(public_url):
        raise WrongUsage("--public-url must be a whole address, such as https://example.org/games.")
    check_password(password)
    proxies = _networks(trusted_proxies)
    if not pages.is_built():
        raise Failure("The browser client is not built: run `make run`, or `pip install .` again.")
    storage = Storage(data, database)
    far_away = tunnel_settings(storage) if tunnel else None
    with listen(host, port) as listener, _folder_claimed(storage):
        port = listener.getsockname()[1]
        keep_logs(storage.folder, f"{socket.gethostname()}-{port}" if database else None)
        with storage.opened(serving=True) as store, registry_on(store, keep_days) as registry:
            _announce(host, port, public_url, storage)
            log.info(
                "Parlour %s started on %s port %d; rooms are kept %s and need %s password",
                version("parlour"),
                *listener.getsockname()[:2],
                _how_long(keep_days),
                "a" if password else "no",
            )
            app = build_app(
                registry, host, public_url, password, proxies, uploads, far_away=far_away
            )
            web_server(app).run([listener])
        log.info("Parlour closed")


def check_password(password: str | None) -> None:
    if password and not password.isprintable():
        raise WrongUsage("--password must be text that people can type.")


def _how_long(keep_days: int | None) -> str:
    if keep_days is None:
        return f"for {KEEP_DAYS} days, or for good with pictures, words or a game together,"
    return f"for {keep_days} days" if keep_days else "for good"


def _networks(listed: str) -> list[str]:
    try:
        return [str(ip_network(each)) for each in listed.replace(",", " ").split()]
    except ValueError as error:
        raise WrongUsage(f"--trusted-proxies must be addresses or networks: {error}.") from error


def _is_web_address(url: str) -> bool:
    """Whether a room's path can be added to the end of this."""
    try:
        parts = urlsplit(url)
        reachable = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return reachable and parts.scheme in ("http", "https") and set(url).isdisjoint("?# ")


@contextmanager
def _folder_claimed(storage: Storage) -> Iterator[None]:
    """Nodes keep only their logs in the folder, so any number of them may share it."""
    if storage.database:
        try:
            storage.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Failure(str(unwritable(storage.folder, error))) from error
        yield
    else:
        with failing_plainly(), folder_locked(storage.folder):
            yield


def _announce(host: str, port: int, public_url: str | None, storage: Storage) -> None:
    here = own_address(host, port)
    site = site_for_guests(URL(here), public_url, host)
    print(f"Parlour is open at {site}")
    if is_local(URL(site).hostname or ""):
        print("Only this computer can reach that address.")
    with suppress(UnicodeError):  # a terminal that cannot show blocks still has the address
        segno.make(site, micro=False).terminal(compact=True, border=2)
    print(f"Games are kept in {storage}. Press Ctrl-C to close.", flush=True)
    if sys.stdout.isatty() and _has_desktop():
        webbrowser.open(here)


def _has_desktop() -> bool:
    if "SSH_CONNECTION" in os.environ:
        return False
    screens = {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    return bool(screens) or sys.platform in ("darwin", "win32")
