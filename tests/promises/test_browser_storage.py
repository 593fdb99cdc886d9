import json

import pytest

from tests.promises.browser_storage import FOLDER, Device


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.json")), ids=lambda file: file.stem)
def test_what_a_browser_has_stored_opens_whole(file):
    kept = json.loads(file.read_bytes())
    device = Device(kept["values"])
    assert device.seen() == kept["seen"]
    assert all(
        kept["seen"]["saved"][part] for part in ("turns", "coming_back", "puzzles", "awards")
    )
    assert device.ask("GET", "#/progress")["status"] == 200  # The fox is still the one chosen.
    assert device.ask("GET", "#/puzzles/get9")["status"] == 200
