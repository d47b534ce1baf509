"""The servers that are measured."""

from functools import partial
from pathlib import Path

from testkit.process import server

PEERS = Path(__file__).parent / "peers"
FAST = 20
"""A speed for Parlour's clock at which games' pauses do not keep a few rooms from saturating it."""

parlour = partial(server.parlour, for_load=True)


def peer(script: str) -> server.Server:
    return server.Server("node", "--expose-gc", str(PEERS / script), NODE_ENV="production")
