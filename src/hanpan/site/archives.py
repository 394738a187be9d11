"""Archives whose bytes depend on their files alone, so that an unchanged engine keeps its address."""

import io
import tarfile
import zipfile

from hanpan.site.cache import Files


def as_zip(files: Files) -> bytes:
    """Not compressed: compressing the whole does better, and Python then imports from it sooner."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, content)
    return packed.getvalue()


def as_tar(files: Files) -> bytes:
    """In the ustar format and without entries for folders, as python.ts reads it."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        # Files of one kind compress better side by side.
        for name in sorted(files, key=lambda name: (name.rpartition(".")[2], name)):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return packed.getvalue()
