import html
import json
import re
import shlex

import pytest

from zeronine.cli.main import run

VARIANTS = ["usual", "lively dice=1", "half_deck players=4"]


def test_the_page_stands_alone_shows_the_figures_and_says_how_to_make_it_again(tmp_path, capsys):
    file, again = tmp_path / "page.html", tmp_path / "again.html"
    assert (
        run(
            [
                "compare",
                "get9",
                *VARIANTS,
                "--games",
                "20",
                "--bots",
                "easy",
                "-o",
                str(file),
                "--json",
            ]
        )
        == 0
    )
    reports, page = json.loads(capsys.readouterr().out), file.read_text("utf-8")
    assert [report["variant"] for report in reports] == VARIANTS
    for report in reports:
        assert f"<td>{report['turns']:.2f} " in page
        assert f"<td>{report['seat_share'][-1]:.1%} " in page
    assert page.count("<svg") == 6 * len(VARIANTS)
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", page)
    command = shlex.split(html.unescape(re.search(r"<pre>(.*)</pre>", page)[1]))
    assert run([*command[1:], "-o", str(again)]) == 0
    assert again.read_text("utf-8") == page


def test_one_game_of_each_is_enough_for_a_page(tmp_path):
    file = tmp_path / "page.html"
    assert run(["compare", "zero-sum", "usual", "must_play", "--games", "1", "-o", str(file)]) == 0
    assert "? – ?" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("variants", "cause"),
    [
        (["usual"], "2 to 16 variants"),
        (["usual", "level=advanced dice=1"], "needs two dice"),
        (["usual", "half_deck players=5"], "2 to 4 players"),
        (["usual", "fast"], "no rule 'fast'"),
    ],
)
def test_a_variant_that_cannot_be_played_leaves_the_old_page(tmp_path, capsys, variants, cause):
    file = tmp_path / "page.html"
    file.write_text("mine")
    assert run(["compare", "get9", *variants, "-o", str(file)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
