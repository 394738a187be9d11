"""Reads what Python sources import.

It needs only the standard library, because Pyodide's sources may be too new for this Python to parse. As a script,
``imports.py FOLDER ROOTS NEVER_CALLED`` prints `reachable` of a folder; the three lists are JSON.
"""

import ast
import json
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path


def imports_of(path: str, source: bytes) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module which the source imports, and whether that waits for a function's call."""
    package = path.split("/")[:-1]

    def walk(node: ast.AST, is_deferred: bool) -> Iterator[tuple[str, bool]]:
        if isinstance(node, ast.Import):
            yield from ((alias.name, is_deferred) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parents = package[: len(package) + 1 - node.level] if node.level else []
            module = ".".join([*parents, *filter(None, [node.module])])
            yield module, is_deferred
            yield from ((f"{module}.{alias.name}", is_deferred) for alias in node.names)
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            return
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from walk(child, is_deferred or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef))

    return walk(ast.parse(source, path), False)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_in(module: str, packages: Iterable[str]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def reachable(
    files: Mapping[str, bytes], roots: Iterable[str], never_called: Collection[str] = (), *, parents: bool = True
) -> list[str]:
    """The paths of the modules that importing the roots, and calling their functions, may load.

    Args:
        files: The sources to look in, by path.
        roots: Module names. Those that are not in `files` are ignored.
        never_called: Modules and packages to leave out where only a function outside them imports them.
        parents: Whether a module brings the packages that it lies in.
    """
    paths = {module_name(path): path for path in files if path.endswith(".py")}
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if parents and "." in name:
            waiting.append(name.rpartition(".")[0])
        if name in paths and name not in found:
            found.add(name)
            others = [package for package in never_called if not is_in(name, [package])]
            for imported, is_deferred in imports_of(paths[name], files[paths[name]]):
                if not (is_deferred and is_in(imported, others)):
                    waiting.append(imported)
    return sorted(paths[name] for name in found)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    sources = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.py")}
    print(json.dumps(reachable(sources, json.loads(sys.argv[2]), json.loads(sys.argv[3]))))
