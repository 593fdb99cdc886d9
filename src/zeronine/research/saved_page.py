"""A comparison as one HTML file that needs nothing else."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from zeronine.research.charts import comparison, tag
from zeronine.research.results import Result

STYLESHEET = Path(__file__).with_name("comparison.css")
_AROUND_IT = (
    "body{max-width:1100px;margin:auto;padding:16px;background:#fff;color:#232838;"
    "font:1rem/1.4 system-ui,sans-serif}pre{white-space:pre-wrap;overflow-wrap:anywhere}"
)


def saved_page(results: Sequence[Result], command: str) -> str:
    title = f"{results[0].match.game.title}: rules side by side"
    head = (
        Markup('<meta charset="utf-8">'),
        Markup('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", title),
        tag("style", Markup(_AROUND_IT + STYLESHEET.read_text("utf-8"))),
    )
    about = "Bots played these games, not children. This command makes the same page:"
    main = tag("main", tag("h1", title), comparison(results), tag("p", about), tag("pre", command))
    return f"<!doctype html>\n{tag('html', tag('head', *head), tag('body', main), lang='en')}\n"
