"""`hanpan site`."""

import pytest

from hanpan.site import build
from hanpan.site.cache import read_files


def test_a_second_build_takes_no_slow_step_and_writes_the_same_site(run, site_folder, tmp_path):
    status, output, errors = run("site", tmp_path / "new folder")
    assert (status, errors.replace("Waiting for another build that is under way…\n", "")) == (0, "")
    assert output.endswith(f"python -m http.server -d '{tmp_path}/new folder'\n")
    assert read_files(tmp_path / "new folder") == read_files(site_folder)


@pytest.mark.parametrize("folder", [".", "index.html"])
def test_a_file_in_the_way_is_refused_before_anything_is_fetched(folder, run, tmp_path, monkeypatch):
    monkeypatch.setenv("HANPAN_CACHE", str(tmp_path / "cache"))
    (tmp_path / "index.html").write_text("mine")
    status, _, errors = run("site", tmp_path / folder, "--lang", "ko")
    assert (status, f"{tmp_path / 'index.html'} 경로에" in errors) == (1, True)
    assert read_files(tmp_path) == {"index.html": b"mine"}


def test_an_installation_without_a_page_says_how_to_get_one(run, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "BUILT_PAGE", tmp_path / "page")
    status, _, errors = run("site", tmp_path / "site")
    assert (status, "Install Node.js" in errors) == (1, True)
