"""Runs inside Pyodide, when it is imported. It unpacks what Python did not need to start."""

import sys
from pathlib import Path
from shutil import copyfileobj
from zipfile import ZipFile

from compression import zstd

_REST = Path("/lib/rest.zip")

with (
    ZipFile(Path(__file__).parent) as library,
    zstd.open(library.open("rest.zip.zst")) as packed,
    _REST.open("wb") as unpacked,
):
    copyfileobj(packed, unpacked)
sys.path.insert(0, str(_REST))
