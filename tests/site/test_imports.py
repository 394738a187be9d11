"""What goes into the trimmed library, and what makes the engine compile again."""

from hanpan.site.extensions import compiler_inputs
from hanpan.site.imports import reachable
from hanpan.site.sources import browser_files, marked

LIBRARY = {
    "a/__init__.py": b"from . import b",
    "a/b.py": b"from .c import name\ndef later():\n    import lazy, debugger.ui",
    "a/c.py": b"try:\n    import optional\nexcept ImportError:\n    pass\nif __name__ == '__main__':\n    import tool",
    "a/unused.py": b"",
    "debugger/__init__.py": b"",
    "debugger/keys.py": b"",
    "debugger/ui.py": b"def later():\n    from . import keys",
    "lazy.py": b"",
    "optional.py": b"",
    "tool.py": b"",
}


def test_imports_are_followed_into_functions_but_for_those_never_called():
    found = reachable(LIBRARY, ["a.c", "missing"], never_called=["debugger"])
    assert found == ["a/__init__.py", "a/b.py", "a/c.py", "lazy.py", "optional.py"]


def test_what_our_own_code_imports_is_kept_though_the_library_never_calls_it():
    found = reachable(LIBRARY, ["debugger.ui"], never_called=["debugger"])
    assert found == ["debugger/__init__.py", "debugger/keys.py", "debugger/ui.py"]


def test_the_compiler_sees_what_compiled_modules_import_and_no_more():
    compiled = {
        "p/fast.py": b"# Compiled by mypyc.\nfrom p.sizes import WIDTH",
        "p/sizes.py": b"WIDTH: Final = 3",
    }
    files = compiled | {"p/__init__.py": b"import p.slow", "p/slow.py": b"", "q/__init__.py": b"", "p/data.json": b""}
    assert compiler_inputs(files) == compiled | {"p/__init__.py": b""}


def test_the_layers_above_the_games_are_no_input_of_the_compiler():
    files = browser_files()
    inputs = compiler_inputs(files)
    assert set(marked(files)) <= set(inputs)
    assert {path.split("/")[1] for path in inputs}.isdisjoint({"play", "table", "coach", "browser"})
