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
    lock = ROOT / "requirements" / f"{lock_name}.txt"
    stamp = FOLDER / f"installed-{lock_name}"
    # The path is part of it, because a moved checkout leaves its environment pointing nowhere.
    ingredients = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = sha256(ingredients).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Getting zeronine ready. This takes about a minute, and happens once.", flush=True)
    if not (PYTHON.exists() and succeeds(PYTHON, "-c", "import pip")) and not succeeds(
        sys.executable, "-m", "venv", "--clear", FOLDER
    ):
        sys.exit(f"Could not make {FOLDER}. On Debian or Ubuntu: sudo apt install python3-venv")
    quietly = ("--quiet", "--disable-pip-version-check")
    if not succeeds(PYTHON, "-m", "pip", "install", *quietly, "-r", lock, "--editable", ROOT):
        sys.exit("Could not install what zeronine needs. Check the network, then try again.")
    stamp.write_text(wanted)


def succeeds(*command: "str | Path") -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0
