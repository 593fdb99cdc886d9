import os
import re
import site
import subprocess
import sys
from pathlib import Path

from tests.clients import ApiTable, http
from tests.servers import ProcessServer, clean_environment

ROOT = Path(__file__).parent.parent


def test_the_wheel_serves_a_game_outside_the_checkout(tmp_path):
    def run(*arguments):
        subprocess.run(
            [sys.executable, "-m", *arguments], cwd=ROOT, check=True, capture_output=True
        )

    run("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    installed = tmp_path / "installed"
    run("pip", "install", "--no-deps", "--no-index", "--target", installed, *tmp_path.glob("*.whl"))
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
            assert len(files) > 10
            assert {client.get(file).status_code for file in files} == {200}
