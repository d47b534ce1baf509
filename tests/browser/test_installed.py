from testkit.browser.screen import Screen
from tests.installs.installed import draws_a_card, install_from_git, served


def test_a_copy_installed_from_a_git_url_runs_a_game(tmp_path, chromium):
    with served(install_from_git(tmp_path), tmp_path) as url:
        ada = Screen(chromium, url, "phone", moving=True)
        draws_a_card(ada)
        ada.page.context.close()
