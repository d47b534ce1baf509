"""A real PostgreSQL of the tests' own, on loopback."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import psycopg
import pytest

from testkit.hosting import free_port
from testkit.site import LOOPBACK, PATIENCE

USER, PASSWORD = "parlour", "hush-hush-1729"
UNPACKED = Path(sys.prefix) / "postgres"  # by `make postgres`
INITDB = "usr/lib/postgresql/*/bin/initdb"
NOBODY = 65_534


class Postgres:
    def __enter__(self):
        if sys.platform == "win32":
            pytest.skip("the tests cannot run a PostgreSQL on Windows")
        self._scratch = TemporaryDirectory()
        self._folder = folder = Path(self._scratch.name)
        self._names = (f"test_{number}" for number in count(1))
        self._how = {"cwd": folder, "stderr": subprocess.STDOUT}
        self._process = None
        self._programs = self._find_programs()
        self.port = free_port()
        (folder / "password").write_text(PASSWORD)
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL will not run as root
            self._how |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            for path in (folder, folder / "password"):
                os.chown(path, NOBODY, NOBODY)
        flags = f"-D data -U {USER} --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        line = [self._programs / "initdb", *flags.split()]
        made = subprocess.run(line, stdout=subprocess.PIPE, text=True, **self._how)
        assert made.returncode == 0, made.stdout
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        self._scratch.cleanup()

    def _find_programs(self):
        if installed := shutil.which("initdb") or max(Path("/").glob(INITDB), default=None):
            return Path(installed).resolve().parent
        assert UNPACKED.is_dir(), "This test needs PostgreSQL: install it, or run `make postgres`."
        # Another user may not be let into the folder that the project is in.
        copy = shutil.copytree(UNPACKED, self._folder / "programs", symlinks=True)
        (libpq,) = copy.rglob("libpq.so.5")
        self._how["env"] = {**os.environ, "LD_LIBRARY_PATH": str(libpq.parent)}
        return max(copy.glob(INITDB)).parent

    def start(self):
        flags = f"-D data -h {LOOPBACK} -p {self.port} -c unix_socket_directories= -c jit=off"
        with (log := self._folder / "log").open("ab") as output:
            line = [self._programs / "postgres", *flags.split()]
            self._process = subprocess.Popen(line, stdout=output, **self._how)
        patience_ends = time.monotonic() + 5 * PATIENCE  # after a crash it syncs every file
        while self._process.poll() is None and time.monotonic() < patience_ends:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
                return
            time.sleep(0.02)
        raise AssertionError(f"PostgreSQL did not start: {log.read_text()}")

    def crash(self):
        """It writes nothing more, and must recover from its log when it starts again."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(PATIENCE)

    @contextmanager
    def down(self):
        self.crash()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and new ones are accepted, but nothing is answered."""
        (parent := psutil.Process(self._process.pid)).suspend()
        family = [parent, *parent.children()]
        try:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def url(self, name="postgres"):
        return f"postgresql://{USER}:{PASSWORD}@{LOOPBACK}:{self.port}/{name}"

    def runs(self, program, *arguments):
        subprocess.run([self._programs / program, *arguments], check=True)

    def new_database(self, how=""):
        """The URL of an empty one."""
        sql(self.url(), f"CREATE DATABASE {(name := next(self._names))} {how}")
        return self.url(name)

    def new_schema(self):
        """A URL that is as good as an empty database's, and far quicker to make."""
        sql(self.url(), f"CREATE SCHEMA {(name := next(self._names))}")
        return f"{self.url()}?options=-csearch_path%3D{name}"


def sql(url, statement, *values):
    """As another program would. Returns the rows, if there are any."""
    with psycopg.connect(url, autocommit=True) as db:
        cursor = db.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


@cache
def _running():
    """One serves every folder of tests that imports the fixtures."""
    server = Postgres().__enter__()
    atexit.register(server.__exit__)
    return server


@pytest.fixture
def postgres():
    return _running()


@pytest.fixture
def database(postgres):
    return postgres.new_schema()
