"""Variants side by side as HTML and SVG. Each chart has one line for a variant, beside its name."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from zeronine.core.phrase import Phrase, say
from zeronine.research.results import Result, Row

_CHARTED = ("turns", "no_play_share", "steals", "margin")
_MOST_BARS = 40


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """Children are escaped, unless they are markup already."""
    written = Markup().join(
        Markup(' {}="{}"').format(key.rstrip("_").replace("_", "-"), value)
        for key, value in attributes.items()
    )
    inner = Markup().join(each if isinstance(each, Markup) else str(each) for each in children)
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, inner)


def comparison(results: Sequence[Result]) -> Markup:
    rows = [{row.key: row for row in result.rows()} for result in results]
    charted = [[each[key] for each in rows] for key in _CHARTED]
    charts = [_intervals(results, each) for each in charted if any(r.estimate.value for r in each)]
    charts += [_lengths(results), _seats(results)]
    note = say(
        "Dark lines and the small figures are 95% confidence intervals. Where two overlap a lot, "
        "play more games before choosing between them."
    )
    parts = tag("div", *charts, class_="charts"), _table(results, rows), tag("p", note)
    return tag("div", *parts, class_="comparison")


def _chart(
    title: Phrase, lines: Iterable[tuple[Result, Markup, object]], note: object = ""
) -> Markup:
    items = [
        tag("li", _name(result), picture, tag("span", words)) for result, picture, words in lines
    ]
    return tag("section", tag("h2", title), tag("ul", *items), tag("p", note) if note else "")


def _name(result: Result) -> Markup:
    return tag("b", result.title) if result.title else tag("code", result.name)


def _picture(*shapes: Markup, height: int = 22) -> Markup:
    return tag("svg", *shapes, height=height, aria_hidden="true")


def _percent(share: float) -> str:
    return f"{100 * share:.2f}%"


def _intervals(results: Sequence[Result], rows: Sequence[Row]) -> Markup:
    """Bars start at 0, so their lengths can be compared."""
    most = max(row.estimate.high or row.estimate.value for row in rows) or 1.0

    def bar(row: Row) -> Markup:
        value, low, high = (_percent((each or 0.0) / most) for each in row.estimate)
        whisker = tag("line", x1=low, x2=high, y1=11, y2=11)
        return _picture(tag("rect", width=value, y=2, height=18, rx=3), whisker)

    drawn = [(bar(row), row.shown(row.estimate.value)) for row in rows]
    return _chart(rows[0].label, [(r, *each) for r, each in zip(results, drawn, strict=True)])


def _lengths(results: Sequence[Result]) -> Markup:
    longest = max(max(result.figures.lengths) for result in results)
    step = longest // _MOST_BARS + 1
    bars = longest // step + 1

    def line(result: Result) -> tuple[Result, Markup, str]:
        figures, heights = result.figures, [0] * bars
        for turns, games in figures.lengths.items():
            heights[turns // step] += games
        shapes = [
            _column(place / bars, 0.85 / bars, games / max(heights))
            for place, games in enumerate(heights)
            if games
        ]
        usual = f"{figures.turns_at(0.1)} – {figures.turns_at(0.9)}"
        return result, _picture(*shapes, height=34), usual

    note = say(
        "From 0 to {most} turns. Eight games in ten lie between the two numbers.", most=longest
    )
    return _chart(say("How long games run"), map(line, results), note)


def _seats(results: Sequence[Result]) -> Markup:
    most = max(each.high or 1.0 for result in results for each in result.figures.seat_shares)
    width = 1 / max(len(result.figures.seat_shares) for result in results)

    def line(result: Result) -> tuple[Result, Markup, str]:
        shares = result.figures.seat_shares
        shapes = []
        for seat, (value, low, high) in enumerate(shares):
            middle = _percent((seat + 0.45) * width)
            top, bottom = (_percent(1 - (each or 0.0) / most) for each in (high, low))
            shapes += [
                _column(seat * width, 0.9 * width, value / most),
                tag("line", x1=middle, x2=middle, y1=top, y2=bottom),
            ]
        fair, end = _percent(1 - 1 / len(shares) / most), _percent(len(shares) * width)
        shapes.append(tag("line", x1=0, x2=end, y1=fair, y2=fair, class_="fair"))
        return result, _picture(*shapes, height=44), f"{shares[0].value:.1%}"

    note = say(
        "The first seat is on the left, and its share is given. The dashes mark a fair share."
    )
    return _chart(say("Wins by seat"), map(line, results), note)


def _column(left: float, width: float, height: float) -> Markup:
    x, y, width_, height_ = map(_percent, (left, 1 - height, width, height))
    return tag("rect", x=x, y=y, width=width_, height=height_)


def _table(results: Sequence[Result], rows: Sequence[dict[str, Row]]) -> Markup:
    def cell(row: Row | None) -> Markup:
        if row is None:
            return tag("td")
        return tag("td", row.shown(row.estimate.value), " ", tag("small", row.interval))

    def line(label: Phrase, cells: Iterable[Markup]) -> Markup:
        return tag("tr", tag("th", label, scope="row"), *cells)

    head = tag("tr", tag("td"), *(tag("th", _name(r), scope="col") for r in results))
    body = [
        line(say("Games played"), (tag("td", f"{result.figures.games:,}") for result in results))
    ]
    body += [
        line(row.label, (cell(each.get(key)) for each in rows))
        for key, row in max(rows, key=len).items()
    ]
    title = say("All the figures")
    table = tag("table", tag("thead", head), tag("tbody", *body))
    return tag("section", tag("h2", title), table, class_="figures", tabindex=0, aria_label=title)
