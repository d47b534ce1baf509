"""One file with the licence of everything that the installer holds."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from runtime import CondaPackage

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_TEXT = (".py", ".docx", ".rtf")
# conda's Python depends on these, but none of their files is in the installer.
NOT_HELD = ("ca-certificates", "python_abi", "tzdata", "ucrt", "vc", "vcomp14")
# Debian's copies of texts that others only refer to.
SHARED = {
    "GNU Lesser General Public License 3": "/usr/share/common-licenses/LGPL-3",
    "GNU General Public License 3, which that adds to": "/usr/share/common-licenses/GPL-3",
    "NSIS, which made the installer and the uninstaller": "/usr/share/doc/nsis-common/copyright",
}
PREFACE = """Parlour is under the MIT licence. This file has that, and the licences of all that
comes with it.

libheif and libde265 are under the LGPL. They are unchanged, and are DLLs in
parlour-python\\Lib\\site-packages that you may replace. The part on pillow_heif says where their
source is. It also names x265, which is not here: the DLL of that name is an empty one of Parlour's.

thorvg-python is under the LGPL too. Its source is in that folder, unchanged, beside the DLL of
ThorVG, which is under the MIT licence: https://github.com/thorvg/thorvg/blob/main/LICENSE
"""


def write_notices(target: Path, python: Path, conda_packages: list[CondaPackage]) -> None:
    parts = {
        f"{each.name} {each.version} ({each.licence})": _of_conda(each)
        for each in conda_packages
        if each.name not in NOT_HELD
    }
    for each in distributions(path=[str(python / "Lib" / "site-packages")]):
        parts[f"{each.name} {each.version}"] = "\n\n".join(_of_wheel(each))
    if missing := [title for title, text in parts.items() if not text]:
        raise SystemExit(f"No licence was found for {', '.join(missing)}.")
    titles = sorted(parts, key=lambda title: (not title.startswith("parlour "), title.lower()))
    parts |= {title: _read([Path(path)]) for title, path in SHARED.items()}
    sections = [f"{'=' * 79}\n{title}\n\n{parts[title]}" for title in (*titles, *SHARED)]
    target.write_text("\n\n".join([PREFACE, *sections]), "utf-8", newline="\r\n")


def _of_conda(package: CondaPackage) -> str:
    if package.licence == "blessing":
        return "SQLite is in the public domain."
    return _read(_licences((package.folder / "info" / "licenses").rglob("*")))


def _of_wheel(wheel: Distribution) -> Iterator[str]:
    files = [Path(str(each.locate())) for each in wheel.files or ()]
    if texts := _read(_licences(files)):
        yield texts
    if wheel.name == "simplemma":  # its dictionaries have licences of their own
        readme = str(wheel.read_text("METADATA"))
        yield re.findall(r"^[^\n]*licenses of the linguistic.*?(?=^#)", readme, re.M | re.S)[0]
    for bill in (each for each in files if each.parent.name == "sboms"):
        for part in json.loads(bill.read_bytes()).get("components", ()):
            names = [
                each.get("expression") or each["license"].get("id") or each["license"]["name"]
                for each in part.get("licenses", ())
            ]
            if names:
                yield f"Built with {part['name']} {part.get('version', '')}: {', '.join(names)}"


def _licences(paths: Iterable[Path]) -> Iterator[Path]:
    for path in sorted(paths):
        named = LICENCE_FILE.search(path.name) or "licenses" in path.parts[-4:]
        if named and path.is_file() and path.suffix.lower() not in NOT_TEXT:
            yield path


def _read(paths: Iterable[Path]) -> str:
    return "\n\n".join(path.read_text("utf-8", "replace") for path in paths)
