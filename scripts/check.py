"""Installs what the checks and tests need, where it can, and runs them all."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from environment import PROGRAMS, PYTHON, ROOT, prepare, succeeds

IN_CI = os.environ.get("CI") == "true"
# Tests wait much of the time, for a disk, a server or a browser. So two share each core.
# They take tests in order, one at a time, so the long browser tests are not left until last.
WHOLE_SUITE = ["-q", "-n", str(min(2 * (os.cpu_count() or 1), 12)), "--maxschedchunk=1"]
SUITES = {
    "": [*WHOLE_SUITE, "-m", "not repeat"],
    "--all": WHOLE_SUITE,
    "--quick": [*WHOLE_SUITE, "--quick"],
}


def install_from_debian(*packages: str) -> bool:
    if not shutil.which("apt-get"):
        return False
    # Never stop to ask for a password: without root, say what is missing instead.
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if as_root and not shutil.which("sudo"):
        return False
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Installing {', '.join(packages)}.", flush=True)
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "--yes", "--no-install-recommends", *packages)


def get_node() -> bool:
    if not shutil.which("npm") and not install_from_debian("nodejs", "npm"):
        return False
    return succeeds(shutil.which("npm") or "npm", "ci", "--silent", "--no-audit", "--no-fund")


def get_chromium() -> bool:
    """The headless shell comes first: with no window to build, it takes a third less time."""
    return (
        bool(shutil.which("chromium-headless-shell"))
        or install_from_debian("chromium-headless-shell")
        or any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
        or succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    )


def get_firefox() -> bool:
    return any(map(shutil.which, ("firefox-esr", "firefox"))) or install_from_debian("firefox-esr")


def get_webkit() -> bool:
    has_both = all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))
    return has_both or install_from_debian("webkit2gtk-driver", "xvfb")


def get_postgres() -> bool:
    debian = list(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return bool(debian or shutil.which("initdb")) or install_from_debian("postgresql")


def passes(name: str, command: list[str | Path]) -> bool:
    """It prints when it is done, since others run meanwhile."""
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    done = subprocess.run(command, cwd=ROOT, check=False, **output)
    print(f"== {name}\n{done.stdout}", end="", flush=True)
    return done.returncode == 0


def main(arguments: list[str]) -> int:
    is_quick = arguments == ["--quick"]
    with ThreadPoolExecutor() as meanwhile:
        python = meanwhile.submit(prepare, "dev")
        has_node = get_node()
        has_firefox, has_postgres = is_quick or get_firefox(), is_quick or get_postgres()
        has_webkit = is_quick or get_webkit()
        python.result()
    # The tests start many servers, and where Python writes no bytecode each would compile afresh.
    succeeds(PYTHON, "-m", "compileall", "-q", "src")
    skipped = []
    if not has_node:
        skipped.append("the checks of scripts, axe-core and the static site: install Node.js 20+")
    if not (is_quick or get_chromium()):
        skipped.append("the browser tests: put chromium on PATH")
    if not has_firefox:
        skipped.append("the Firefox tests: put firefox-esr or firefox on PATH")
    if not has_webkit:
        skipped.append("the WebKit tests: install webkit2gtk-driver and xvfb")
    if not has_postgres:
        skipped.append("the PostgreSQL tests: put its initdb on PATH")

    checks = {
        "ruff check": [PROGRAMS / "ruff", "check"],
        "ruff format": [PROGRAMS / "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [PROGRAMS / "lint-imports", "--no-cache"],
    }
    if has_node:
        node_programs = ROOT / "node_modules" / ".bin"
        checks["tsc"] = [shutil.which("tsc", path=node_programs)]
        checks["prettier"] = [
            shutil.which("prettier", path=node_programs),
            "--check",
            "{src,benchmarks,scripts,tests}/**/*.{js,mjs,css}",
        ]
        checks["Safari 15"] = [shutil.which("node"), ROOT / "scripts" / "safari.mjs"]
        checks["bundle"] = [PYTHON, ROOT / "scripts" / "bundle.py", "--check"]
    if suite := SUITES.get(" ".join(arguments)):
        with ThreadPoolExecutor(os.cpu_count()) as together:
            passed = dict(zip(checks, together.map(passes, checks, checks.values()), strict=True))
    else:
        passed = {}
    print("== pytest", flush=True)
    passed["pytest"] = succeeds(PYTHON, "-m", "pytest", *(suite or arguments))

    failed = [name for name, has_passed in passed.items() if not has_passed]
    if not arguments:
        print("To repeat more of these on the static site and PostgreSQL, add --all.")
    for what in skipped:
        print(f"Skipped {what}.")
    if failed:
        print(f"Failed: {', '.join(failed)}.")
    return int(bool(failed or (skipped and IN_CI)))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
