"""Installs what building the static site needs, and builds it."""

import os
import shutil
import subprocess
import sys
from hashlib import sha256

from environment import PYTHON, ROOT, prepare, succeeds


def prepare_node() -> None:
    stamp = ROOT / "node_modules" / ".installed"
    digest = sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    if not (npm := shutil.which("npm")):
        sys.exit("Building the site needs Node.js 20 or later. Get it from nodejs.org.")
    if not succeeds(npm, "ci", "--no-audit", "--no-fund"):
        sys.exit("Could not install what building needs. The lines above, from npm, say why.")
    stamp.write_text(digest)


if __name__ == "__main__":
    prepare("run")
    prepare_node()
    paths = os.pathsep.join([str(ROOT / "src"), str(ROOT)])
    command = [PYTHON, "-m", "scripts.static_site", *sys.argv[1:]]
    sys.exit(subprocess.call(command, env={**os.environ, "PYTHONPATH": paths}))
