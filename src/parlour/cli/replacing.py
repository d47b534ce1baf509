"""Writes a command's files, so that a failure leaves the earlier ones as they were."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path


def check_replaceable(path: Path) -> None:
    """Raises OSError."""
    real = _real(path)
    if path.is_dir():
        raise OSError(errno.EISDIR, "it is a folder")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "permission is denied")
    if _is_stream(path):
        return
    if not real.parent.is_dir():
        missing = (real if path.is_symlink() else path).parent
        raise OSError(errno.ENOENT, f"there is no folder {missing}")
    if not os.access(real.parent, os.W_OK):
        raise OSError(errno.EACCES, "permission to write in its folder is denied")


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """None takes its place until all are on the disk. An OSError names the path that failed."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            with _naming(path):
                check_replaceable(path)
                if _is_stream(path):
                    path.write_bytes(content)
                else:
                    drafts[path] = _real(path).with_name(f".parlour-{secrets.token_hex(8)}")
                    _write(drafts[path], content, like=path)
        for path, draft in drafts.items():
            with _naming(path):
                draft.replace(_real(path))
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _real(path: Path) -> Path:
    """A link stays, and what it leads to is replaced."""
    return Path(os.path.realpath(path))  # Path.resolve raises RuntimeError for a loop


def _is_stream(path: Path) -> bool:
    """A pipe or a device, such as /dev/stdout."""
    return path.exists() and not path.is_file()


def _write(draft: Path, content: bytes, like: Path) -> None:
    with draft.open("xb") as file:
        # There may be no earlier file, or no right to give one away, or no modes on this disk.
        with suppress(OSError):
            shutil.copymode(like, draft)
            if sys.platform != "win32":
                os.fchown(file.fileno(), like.stat().st_uid, like.stat().st_gid)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # some disks say only now that they are full


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
