"""Runs inside Pyodide. Zips /build/source, and as much of the standard library as it uses.

It is all bytecode, since compiling is most of what a stock Pyodide does when it starts. A browser
can unpack only gzip, so all that Python can start without is a second archive inside the first, in
Zstandard, which is a quarter smaller. `unpack.py` opens it.
"""

import importlib
import importlib.util
import marshal
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from compression import zstd

SOURCE = Path("/build/source")
# Imported only when they are needed: to read a file, word an error or make a named class.
LATE = """
_colorize _py_warnings _strptime annotationlib ast encodings.ascii encodings.cp1252 encodings.cp437
encodings.latin_1 encodings.unicode_escape encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.utf_8_sig jinja2.debug
jinja2.ext linecache tokenize traceback warnings
"""


def bytecode(source: bytes, name: str) -> bytes:
    """Libraries lose their docstrings and assertions, and our own code keeps them."""
    is_ours = name.startswith("zeronine/")
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if is_ours else 2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def archive(files: dict[str, bytes]) -> bytes:
    with ZipFile(written := BytesIO(), "w") as library:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                library.writestr(ZipInfo(f"{name}c"), bytecode(content, name))
            else:
                library.writestr(ZipInfo(name), content)
    return written.getvalue()


def main() -> None:
    to_start = {"unpack", *(module.partition(".")[0] for module in sys.modules)}
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(SOURCE))
    ours = (path.relative_to(SOURCE) for path in SOURCE.glob("zeronine/**/[a-z]*.py"))
    names = [".".join(path.with_suffix("").parts) for path in ours if "templates" not in path.parts]
    for module in (*names, *LATE.split()):
        importlib.import_module(module)
    standard = next(each for each in sys.path if each.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) or "" for module in [*sys.modules.values()]}
    with ZipFile(standard) as stock:
        used = [name for name in stock.namelist() if f"{standard}/{name}" in loaded]
        files = {name: stock.read(name) for name in used}
    for path in SOURCE.rglob("*"):
        if path.is_file():
            files[path.relative_to(SOURCE).as_posix()] = path.read_bytes()
    first = {name for name in files if Path(name).parts[0].removesuffix(".py") in to_start}
    rest = zstd.compress(archive({name: files[name] for name in files.keys() - first}), 19)
    library = archive({name: files[name] for name in first} | {"rest.zip.zst": rest})
    Path("/build/library.zip").write_bytes(library)


main()
