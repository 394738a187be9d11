"""A script for the toolchain's Python: ``generate_c.py SUFFIX FOLDER SOURCE...`` has mypyc write C for wasm32.

It also writes the C files of each extension module into FOLDER/extensions.json.
"""

import importlib.machinery
import json
import sys
import sysconfig
from pathlib import Path


def main(suffix: str, folder: str, *sources: str) -> None:
    # mypyc reads both as it is imported. With the host's word size the code compiles, and then crashes.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    importlib.machinery.EXTENSION_SUFFIXES.insert(0, suffix)
    from mypyc.build import mypycify

    options = ["--follow-imports=silent", "--config-file=", "--platform=emscripten", "--cache-dir=cache"]
    extensions = mypycify([*options, *sources], group_name="hanpan", target_dir=folder)
    files = {each.name: [Path(source).relative_to(folder).as_posix() for source in each.sources] for each in extensions}
    Path(folder, "extensions.json").write_text(json.dumps(files, sort_keys=True))
    Path(folder, "ops.txt").unlink()


if __name__ == "__main__":
    main(*sys.argv[1:])
