"""Makes the checkout's own virtual environment, and keeps it in step with the lock files."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def prepare(lock_name: str) -> None:
    if sys.version_info[:2] < (3, 11):
        sys.exit("zeronine needs Python 3.11 or later. Get it from python.org, then try again.")
    if PYTHON.exists() and (is_installed(lock_name) or is_installed("dev")):  # That has it all.
        return
    print("Getting zeronine ready. This takes about a minute, and happens once.", flush=True)
    if not (PYTHON.exists() and succeeds(PYTHON, "-c", "import pip")) and not succeeds(
        sys.executable, "-m", "venv", "--clear", FOLDER
    ):
        sys.exit(f"Could not make {FOLDER}. On Debian or Ubuntu: sudo apt install python3-venv")
    lock, quietly = lock_file(lock_name), ("--quiet", "--disable-pip-version-check")
    if not succeeds(PYTHON, "-m", "pip", "install", *quietly, "-r", lock, "--editable", ROOT):
        sys.exit("Could not install what zeronine needs. The lines above, from pip, say why.")
    stamp_file(lock_name).write_text(digest(lock_name))


def is_installed(lock_name: str) -> bool:
    stamp = stamp_file(lock_name)
    return stamp.exists() and stamp.read_text() == digest(lock_name)


def lock_file(name: str) -> Path:
    return ROOT / "requirements" / f"{name}.txt"


def stamp_file(lock_name: str) -> Path:
    return FOLDER / f"installed-{lock_name}"


def digest(lock_name: str) -> str:
    """The path is part of it, because a moved checkout leaves its environment pointing nowhere."""
    files = (lock_file(lock_name), ROOT / "pyproject.toml")
    return sha256(b"".join([*map(Path.read_bytes, files), os.fsencode(ROOT)])).hexdigest()


def succeeds(*command: "str | Path") -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0
