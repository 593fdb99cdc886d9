import os
import re
import site
import subprocess
import sys
from pathlib import Path

import pytest

from tests.clients import ApiTable, http
from tests.servers import ProcessServer, clean_environment

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_a_game_outside_the_checkout(source, tmp_path, missing):
    def run(*arguments):
        subprocess.run(
            [sys.executable, "-m", *arguments], cwd=ROOT, check=True, capture_output=True
        )

    if source == "wheel":
        run("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    elif not (ROOT / ".git").exists():
        missing("This copy of zeronine is not a git checkout.")
    installed, package = (
        tmp_path / "installed",
        next(tmp_path.glob("*.whl"), f"git+{ROOT.as_uri()}"),
    )
    run(
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--target",
        installed,
        package,
    )
    # -S keeps the editable install of the checkout out of sight.
    path = os.pathsep.join([str(installed), *site.getsitepackages()])
    command = [
        sys.executable,
        "-S",
        installed / "bin" / "zeronine",
        "--port",
        "0",
        "--no-browser",
        "--data",
        "data",
    ]
    with (
        ProcessServer(command, cwd=tmp_path, env=clean_environment(PYTHONPATH=path)) as server,
        http(server.url, follow_redirects=True) as client,
    ):
        assert ApiTable(client, "get9", ["person", "easy"]).play_to_the_end()["winners"]
        for game in ("get9", "zero-sum"):
            files = set(re.findall(r'"(/static/[^"#]+)', client.post(f"/new/{game}").text))
            assert {"built/site.js", "css/board.css", "art.svg", "fredoka.ttf"} <= {
                name
                for file in files
                for name in re.findall(r"(?:games/[\w-]+/|css/|built/)?\w+\.\w+", file)
            }
            assert {client.get(file).status_code for file in files} == {200}
        assert "Pick a game" not in client.get("/", headers={"accept-language": "es"}).text


def test_the_readmes_first_command_serves_the_site(tmp_path):
    command = [ROOT / "scripts" / "run", "--port", "0", "--no-browser", "--data", tmp_path]
    with ProcessServer(command, cwd=tmp_path) as server, http(server.url) as client:
        assert "Pick a game" in client.get("/").text
