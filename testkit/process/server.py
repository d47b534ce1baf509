"""A server process that can be killed and started again on the same data folder."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

import httpx
from msgspec import msgpack

from parlour.games.registry import GAMES
from testkit.materials import material
from testkit.site import LOOPBACK, PATIENCE

ROOT = Path(__file__).parents[2]
RECIPES = {"pictureka": "light", "picture-perfect": "kit"}


class Server:
    def __init__(self, folder, speed=1, games=tuple(RECIPES)):
        self.data = folder / "data"
        self._log = folder / "server.log"
        self._materials = folder / "materials.msgpack"
        self._speed = speed
        self._up = asyncio.Event()
        self._process = self._port = None
        materials = {game: material(game, RECIPES[game], 1, False) for game in games}
        self._materials.write_bytes(msgpack.encode(materials))
        self.board = GAMES["pictureka"].unpack(materials["pictureka"]).board

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.kill()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    async def port(self):
        """Waits while the server is down, as its old port may be another program's by now."""
        while not self._up.is_set():
            await self._up.wait()
        return self._port

    async def start(self):
        arguments = map(str, (self.data, self._materials, self._speed))
        command = (sys.executable, "-m", "testkit.process.launcher", *arguments)
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *command, cwd=ROOT, stdin=PIPE, stdout=PIPE, stderr=log
            )
        if not (line := await asyncio.wait_for(self._process.stdout.readline(), PATIENCE)):
            raise RuntimeError(f"The server did not start:\n{self.log}")
        self._port = int(line)
        self._up.set()

    async def kill(self):
        """SIGKILL, so that nothing is flushed or closed."""
        self._up.clear()
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()
        self._process.stdin.close()

    async def open_room(self, game, names):
        return await open_room(f"http://{LOOPBACK}:{await self.port()}", game, names)


async def open_room(site, game, names):
    """The room's code, and a token for each name."""
    url = f"{site}/api/rooms"
    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE) as http:

        async def post(address, **body):
            return (await http.post(address, json=body)).raise_for_status().json()

        host = await post(url, game=game, name=names[0])
        guests = [await post(f"{url}/{host['code']}/seats", name=name) for name in names[1:]]
    return host["code"], [admitted["token"] for admitted in (host, *guests)]
