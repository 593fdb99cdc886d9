"""Installs zeronine into the checkout's own environment, if need be, and runs it."""

import os
import subprocess
import sys

from environment import PYTHON, prepare

try:
    prepare("run")
    command = [str(PYTHON), "-m", "zeronine", *sys.argv[1:]]
    if os.name == "nt":  # There, exec would hand the prompt back while the site still runs.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
except KeyboardInterrupt:
    sys.exit(130)
