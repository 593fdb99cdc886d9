"""A learner's file from any release opens whole, on a device and on a server.

`saved_files/` has what a release's own server saved, beside what its pages then showed.
"""

import json
from contextlib import closing

import pytest

from tests.home.family import SAVED_FILES, Family
from tests.promises.seeing import Visitors, cut_to, look
from tests.promises.test_releases import EVERY_RELEASE, read

HOME_FILE = ("home", "json")


def work_in(file):
    """Without what follows from when and where it was saved."""
    return {
        "animal": file["animal"],
        "turns": file["turns"],
        "awards": file.get("awards") or None,
        "coming_back": sorted(file["coming_back"], key=lambda each: each["due_at"]),
        "puzzles": sorted(file["puzzles"], key=lambda each: each["game"]),
    }


@pytest.mark.parametrize("folder", sorted(SAVED_FILES.iterdir()), ids=lambda each: each.name)
def test_a_server_shows_what_the_release_showed(folder, servers):
    content = (folder / "fox.json").read_bytes()
    with Visitors(servers[0].url) as visitors:
        visitors["home"].post("/progress/open", files={"progress": ("fox.json", content)})
        for reader, path, seen in json.loads((folder / "seen.json").read_bytes()):
            assert look(visitors, "home", reader, path) == seen, path
        saved_again = work_in(look(visitors, "home", "json", "/progress/fox/export"))
    assert cut_to(work := work_in(json.loads(content)), saved_again) == work


@pytest.mark.parametrize("release", EVERY_RELEASE)
def test_a_device_opens_the_files_that_were_seen_with_each_releases_database(release):
    files = [seen for who, kind, _, seen in read(release, "seen.json") if (who, kind) == HOME_FILE]
    assert len(files) == 2
    device = Family()
    with closing(device.loop):
        for file in files:
            device.open(file)
            assert cut_to(work_in(file), work_in(device.saved(file["animal"]))) == work_in(file)
