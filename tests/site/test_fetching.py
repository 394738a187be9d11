"""How the build finds npm packages and a Python of Pyodide's version, with a stand-in registry and programs."""

import base64
import hashlib
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from hanpan import HanpanError
from hanpan.site import pins
from hanpan.site.archives import as_tar
from hanpan.site.cache import Cache, read_files, write_files
from hanpan.site.downloads import npm_package
from hanpan.site.interpreter import find_python

PACKAGE = as_tar({"package/esm/wanted.js": b"wanted", "package/README.md": b""})
INTEGRITY = f"sha512-{base64.b64encode(hashlib.sha512(PACKAGE).digest()).decode()}"
TARBALL = "thing/-/thing-1.0.0.tgz"


def fetch(cache_folder):
    return read_files(npm_package("thing", "1.0.0", INTEGRITY, ["esm/wanted.js"], Cache(cache_folder)))


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Empties the PATH, and gives a function that puts a shell script on it."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def write(name, script):
        write_files(tmp_path / "bin", {name: f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n".encode()})
        (tmp_path / "bin" / name).chmod(0o755)
        return tmp_path / "bin" / name

    monkeypatch.setattr(sys, "executable", str(write("python3.11", "echo No module named pip; exit 1")))
    return write


@pytest.fixture
def registry(tmp_path, monkeypatch, program):
    """The folder of the user's own npm registry."""
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{server.server_port}/registry/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield tmp_path / "registry"
        server.shutdown()


def test_a_package_comes_from_the_users_registry_and_only_if_its_hash_is_right(registry, tmp_path):
    with pytest.raises(HanpanError, match=r"could not be fetched.*404"):
        fetch(tmp_path)
    write_files(registry, {TARBALL: PACKAGE + b"!"})
    with pytest.raises(HanpanError, match="is not thing@1"):
        fetch(tmp_path)
    write_files(registry, {TARBALL: PACKAGE})
    assert fetch(tmp_path) == {"esm/wanted.js": b"wanted"}


def test_npm_fetches_it_where_there_is_one_and_its_complaint_is_shown(registry, program, tmp_path):
    program("npm", "echo 'npm error 401 Unauthorized' >&2; exit 1")
    with pytest.raises(HanpanError, match="npm failed:\nnpm error 401"):
        fetch(tmp_path)
    write_files(registry, {TARBALL: PACKAGE})
    program("npm", f"cp '{registry / TARBALL}' .")
    assert fetch(tmp_path) == {"esm/wanted.js": b"wanted"}


def test_an_installed_python_is_used_and_nothing_is_fetched(program, tmp_path):
    python, steps = program(f"python{pins.PYTHON}", 'echo "$0"'), []
    program("conda", "exit 1")
    assert (find_python(tmp_path, steps.append), steps) == (python, [])


def test_a_python_without_headers_and_a_failing_conda_give_way_to_uv(program, tmp_path):
    program(f"python{pins.PYTHON}", "exit 1")
    program("conda", "exit 1")
    good, wanted = program("good", 'echo "$0"'), tmp_path / "uv/cpython-3.14.2/bin/python3"
    program("uv", f"[ $2 = install ] && mkdir -p '{wanted.parent}' && cp '{good}' '{wanted}'")
    assert find_python(tmp_path, lambda _: None) == wanted


def test_without_any_the_error_says_what_was_tried_and_how_to_get_one(program, tmp_path):
    program("conda", "echo no network; exit 1")
    with pytest.raises(HanpanError, match=r"(?s)Python 3\.14.*python\.org.*conda: no network.*uv: No module named pip"):
        find_python(tmp_path, lambda _: None)
