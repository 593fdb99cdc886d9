import subprocess
import sys

INTERRUPT_AN_IMPORT = """
import signal, sys
from zeronine.__main__ import main

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
sys.addaudithook(lambda event, about: event == "import" and signal.raise_signal(signal.SIGINT))
main()
"""


def test_ctrl_c_while_the_commands_load_shows_no_traceback():
    done = subprocess.run(
        [sys.executable, "-c", INTERRUPT_AN_IMPORT, "--version"], capture_output=True, check=False
    )
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")
