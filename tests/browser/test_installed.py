import os
import re
import shutil
import subprocess
import venv
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.screen import Screen

ROOT = Path(__file__).parents[2]
NOT_SOURCE = shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache", ".hypothesis")


def install_from_git(folder):
    """Commits a copy of the source, so that nothing built in this checkout can help."""
    source = shutil.copytree(ROOT, folder / "source", ignore=NOT_SOURCE)
    author = ["-c", "user.name=Ada", "-c", "user.email=ada@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run(["git", *step], cwd=source, check=True, capture_output=True)
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pins = ["--constraint", ROOT / "constraints.txt"]
    subprocess.run([programs / "pip", "install", *pins, f"git+{source.as_uri()}"], check=True)
    return programs / "parlour"


def test_a_copy_installed_from_a_git_url_runs_a_game(tmp_path, chromium):
    serve = [install_from_git(tmp_path), "--host", "127.0.0.1", "--port", "0", "--data", "data"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE) as server:
        try:
            (url,) = re.findall(r"(http://\S+)/", server.stdout.readline().decode())
            ada = Screen(chromium, url, "phone", moving=True)
            ada.hosts("Pictureka", "Ada")
            ada.page.get_by_label("Who is youngest?").select_option(label="Ada")
            ada.press("Play against bots")
            ada.press("Roll")
            expect(ada.page.locator(".mission-card .card")).to_be_visible()
            ada.at_rest()
            assert ada.page.evaluate("[...document.images].every(image => image.naturalWidth)")
            assert ada.page.evaluate("[...document.fonts].some(font => font.status == 'loaded')")
            assert ada.faults == []
            ada.page.context.close()
        finally:
            server.terminate()
