"""A site is written over an earlier one, and beside the user's own files."""

import json

import pytest

from hanpan import HanpanError
from hanpan.site import output
from hanpan.site.cache import read_files, write_files
from hanpan.site.output import LISTING, write_site


def site(version):
    return {"index.html": b"%d" % version, f"engine/{version}/python": b"", "assets/same.js": b""}


def contents(folder):
    return {name: content for name, content in read_files(folder).items() if name != LISTING}


def test_the_users_files_stay_and_so_does_one_earlier_version(tmp_path):
    own = {"CNAME": b"example.org", ".git/HEAD": b"", "assets/photo.jpg": b""}
    write_files(tmp_path, own)
    for version in 1, 2, 3, 3:
        write_site(tmp_path, site(version))
    assert contents(tmp_path) == own | site(2) | site(3)
    assert not (tmp_path / "engine/1").exists()


@pytest.mark.parametrize("own", ["index.html", "engine", "assets/same.js", "index.html/notes.txt"])
def test_a_file_in_the_way_is_named_and_nothing_changes(own, tmp_path):
    write_files(tmp_path, {own: b"mine"})
    with pytest.raises(HanpanError, match=f"{own.removesuffix('/notes.txt')} is in the way"):
        write_site(tmp_path, site(1))
    assert read_files(tmp_path) == {own: b"mine"}


def test_a_read_only_folder_is_named_before_anything_is_built(tmp_path, monkeypatch):
    # Permissions don't bind root, who may run the tests.
    monkeypatch.setattr(output.os, "access", lambda path, _: path != tmp_path)
    with pytest.raises(HanpanError, match=f"{tmp_path.name} can't be written to"):
        output.check_folder(tmp_path / "new/site", [])


@pytest.mark.parametrize("writes", range(6))
@pytest.mark.parametrize("earlier", [(), (1,)])
def test_an_interrupted_write_leaves_a_whole_site_and_can_be_repeated(writes, earlier, tmp_path, monkeypatch):
    for version in earlier:
        write_site(tmp_path, site(version))
    replace, allowed = output._replace, iter(range(writes))

    def interrupted(*arguments):
        next(allowed)
        replace(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(output, "_replace", interrupted)
        try:
            write_site(tmp_path, site(2))
        except StopIteration:
            if shown := contents(tmp_path).get("index.html"):
                assert site(int(shown)).items() <= contents(tmp_path).items()
    for version in 3, 4:
        write_site(tmp_path, site(version))
    assert contents(tmp_path) == site(3) | site(4)


def test_a_listing_can_name_nothing_outside_its_folder(tmp_path):
    outside = tmp_path / "outside"
    listing = {"current": [], "earlier": ["../outside", str(outside), ""]}
    write_files(tmp_path, {"outside": b"", f"site/{LISTING}": json.dumps(listing).encode()})
    write_site(tmp_path / "site", site(1))
    assert outside.exists()


@pytest.mark.parametrize("listing", [b"", b"[]", b'{"current": [1], "earlier": 2}', b"\xff"])
def test_with_a_damaged_listing_no_file_counts_as_ours(listing, tmp_path):
    write_files(tmp_path, {LISTING: listing, "index.html": b"whose?"})
    with pytest.raises(HanpanError, match="is in the way"):
        write_site(tmp_path, site(1))
