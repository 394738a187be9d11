"""The site's engine, run by Pyodide under Node, against the build that runs these tests."""

import json
import re
import sys
import tarfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from hanpan.core.build import IS_COMPILED
from hanpan.site import pins
from hanpan.site.cache import read_files
from hanpan.site.sources import PACKAGE, browser_files, marked
from hanpan.site.stdlib import imported_by
from tests.site import node, scenarios
from tests.site.measure import fetched_bytes

COMPARED = ("records", "strongest_moves", "hints", "reviews", "ratings")
CALLS = (
    *("has_rater", "loadRater"),
    *("is_compiled", *COMPARED, "traceback_of_compiled_code", "modules_that_fail", "library_modules_that_fail"),
    *("has_decoder", "loadDecoder", "decoded"),
)
# The modules are compiled against WASI's headers and run on Emscripten's C library. Add a function here only if it
# takes and gives plain numbers and pointers, and no struct, errno or constant that the two may define differently.
C_FUNCTIONS = {
    "abort",
    "exp",
    "fflush",
    "fwrite",
    "log",
    "memcmp",
    "pow",
    "snprintf",
    "stderr",
    "strchr",
    "strcmp",
    "strlen",
}

UNPACK = """
const [decoder, folder, ...files] = process.argv.slice(1);
const [{ decompress }, fs, path] = await Promise.all([import(decoder), import('node:fs'), import('node:path')]);
for (const file of files) fs.writeFileSync(path.join(folder, path.basename(file)), decompress(fs.readFileSync(file)));
"""
LIST_SYMBOLS = """
const { readFileSync } = require('node:fs');
const [runtime, ...modules] = process.argv.slice(1).map((path) => new WebAssembly.Module(readFileSync(path)));
const own = (module) => WebAssembly.Module.exports(module).map(({ name }) => name);
const needed = modules.flatMap((module) => WebAssembly.Module.imports(module).map(({ name }) => name));
console.log(JSON.stringify({ offered: own(runtime), own: modules.flatMap(own), needed }));
"""
LINKER_SYMBOLS = {"memory", "__indirect_function_table", "__memory_base", "__table_base", "__stack_pointer"}


@pytest.fixture(scope="module")
def engine(site_folder):
    [folder] = site_folder.glob("engine/*")
    return folder


@pytest.fixture(scope="module")
def in_pyodide(engine):
    return node.in_pyodide(engine, *CALLS)


@pytest.fixture(scope="module")
def unpacked(engine, tmp_path_factory):
    """A folder with the engine's compressed files, unpacked."""
    folder = tmp_path_factory.mktemp("unpacked")
    node.run("--input-type=module", "-e", UNPACK, (engine / "zstd.js").as_uri(), folder, *engine.glob("*.bin"))
    return folder


@pytest.fixture(scope="module")
def packages(unpacked):
    with tarfile.open(unpacked / "packages.bin") as archive:
        return {entry.name: archive.extractfile(entry).read() for entry in archive}


@pytest.mark.parametrize("name", COMPARED)
def test_one_seed_gives_what_the_native_build_gives(name, in_pyodide):
    native = json.loads(json.dumps(getattr(scenarios, name)()))
    assert len(native) >= 2
    assert in_pyodide[name] == native


def test_every_marked_module_is_compiled_and_has_no_source_to_fall_back_on(in_pyodide, packages):
    assert in_pyodide["is_compiled"]
    for path in marked(browser_files()):
        stem = path.removesuffix("py")
        assert [name for name in packages if name.startswith(stem)] == [stem[:-1] + pins.EXTENSION_SUFFIX]


@pytest.mark.skipif(not IS_COMPILED, reason="The engine runs interpreted.")
def test_the_site_compiles_the_modules_that_setup_py_compiles():
    sources = [path for path in browser_files() if path.endswith(".py")]
    native = [path for path in sources if (PACKAGE.parent / path).with_suffix(EXTENSION_SUFFIXES[0]).exists()]
    assert marked(browser_files()) == sorted(native)


def test_the_modules_call_only_c_functions_that_are_known_to_be_safe(unpacked, packages, tmp_path):
    binaries = [content for name, content in packages.items() if name.startswith("hanpan") and name.endswith(".so")]
    runtime = (unpacked / "pyodide.bin").read_bytes()
    paths = [tmp_path / f"{index}.wasm" for index in range(1 + len(binaries))]
    for path, content in zip(paths, [runtime, *binaries], strict=True):
        path.write_bytes(content)
    symbols = node.run("-e", LIST_SYMBOLS, *paths)
    needed = set(symbols["needed"]) - set(symbols["own"]) - LINKER_SYMBOLS
    assert {name for name in needed if not re.match("_?Py", name)} == C_FUNCTIONS
    # A function that Pyodide lacks would fail only when it is called.
    assert needed - set(symbols["offered"]) == set()


def test_every_module_imports_but_those_for_terminals_and_arrays(in_pyodide):
    assert set(in_pyodide["modules_that_fail"].values()) == {"numpy", "rich"}
    assert [name for name in in_pyodide["modules_that_fail"] if not re.search(r"\.(diagram|encod\w+)$", name)] == []
    assert in_pyodide["library_modules_that_fail"] == {}


def test_no_function_imports_a_package_that_the_site_lacks():
    packages = {name.partition(".")[0] for name in imported_by(browser_files())} - sys.stdlib_module_names
    assert packages - {"numpy", "rich"} == {pin.partition("==")[0].replace("-", "_") for pin in pins.WHEELS}
    assert {name for name in imported_by(browser_files()) if re.fullmatch(r"librt\.\w+", name)} == {"librt.vecs"}


def test_an_error_can_be_described(in_pyodide):
    assert re.search(r'net\.py", line \d+.*ValueError: A net', in_pyodide["traceback_of_compiled_code"], re.S)


def test_the_decoder_is_fetched_only_when_asked_for_and_reads_every_encoding(in_pyodide):
    assert not in_pyodide["has_decoder"]
    assert set(in_pyodide["decoded"].values()) == {True}


def test_the_engine_starts_without_openskill(in_pyodide):
    assert not in_pyodide["has_rater"]


def test_progress_rises_to_its_total(in_pyodide):
    loaded, totals = zip(*in_pyodide["progress"], strict=True)
    assert list(loaded) == sorted(loaded)
    assert set(totals) == {loaded[-1]}


def test_all_that_a_visitor_fetches_to_play_offline_is_within_eight_megabytes(site_folder):
    gzipped, _ = fetched_bytes(site_folder)
    assert 5_000_000 < gzipped <= 8_000_000


def test_nothing_of_the_machine_that_built_it_is_published(unpacked):
    private = re.compile(rb"site-packages/mypyc|/tmp\w{8}\b|" + re.escape(bytes(Path.home() / ".cache")))
    assert [name for name, content in read_files(unpacked).items() if private.search(content)] == []


def test_the_site_has_the_versions_that_the_rest_is_tested_with():
    tested = (Path(__file__).parents[2] / "requirements/dev.txt").read_text().split()
    assert {pin.partition("==")[0] for pin in (*pins.WHEELS, *pins.COMPILERS) if pin not in tested} == {"ziglang"}
