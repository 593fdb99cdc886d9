"""No words reach a reader without passing through a catalogue."""

import ast
import re
from html.parser import HTMLParser

import pytest
from jinja2 import Environment, nodes

from scripts.words import MARKS, SOURCE, marked

WORD = re.compile(r"[A-Za-z]{2,}")
# A capital and then more words, as a sentence or a label has. Keys and class names are lower case.
PROSE = re.compile(r"^\W*[A-Z][a-z’']+(?:[.!?…]$|,? [A-Za-z{])|^\W*[AI] [a-z]")
SHORT_NAME = re.compile(r"\w+ [A-Z]\.")  # As the simulated pupils have.
LABEL = re.compile(r"^[A-Z][a-z]+$")
SPOKEN_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt")
NAMES = {"zeronine", "Get 9", "Zero-Sum", "English", "Mc"}
KEYS = {"Escape", "Tab", "Enter", "Home", "End"}
# Python's own words, a header's, a PDF's, and Unicode's classes.
CODE_WORDS = {"True", "False", "None", "Bearer", "Pd", "Cf"}
# These speak to programmers, or to whoever runs the server.
ENGLISH_ONLY = (
    "classroom/reports/csv_headings.py",
    "cli/",
    "store/",
    "research/match.py",
    "research/own_bot.py",
    "research/saved_page.py",
    "research/variants.py",
    "pages/request.py",
    "offline/static/gate.js",
    "web/health.py",
    "web/workers.py",
    "web/play/api_description.py",
    "web/play/messages.py",
    "web/play/table_api.py",
    "web/play/table_socket.py",
)
NOT_FOR_READERS = {
    "AssertionError",
    "ValueError",
    "LogError",
    "ImportError",
    "exception",
    "compile",
    "startswith",
    "TypeVar",
    "TypeVarTuple",
}


def files(suffix):
    written = (path for path in SOURCE.rglob(f"*{suffix}") if path.parent.name != "built")
    return sorted(path.relative_to(SOURCE).as_posix() for path in written)


class Shown(HTMLParser):
    def __init__(self):
        super().__init__()
        self.words, self.in_code = [], False

    def handle_starttag(self, tag, attributes):
        self.in_code = tag == "code"
        self.words += [value for name, value in attributes if name in SPOKEN_ATTRIBUTES and value]

    def handle_endtag(self, tag):
        self.in_code = False

    def handle_data(self, text):
        if not self.in_code:
            self.words.append(text.strip(" \n·"))


def unmarked_in_template(text):
    shown = Shown()
    shown.feed(re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", " ", text))
    found = [words for words in shown.words if WORD.search(words) and not words.endswith("/join")]
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(text)
    calls = [call for call in tree.find_all(nodes.Call) if getattr(call.node, "name", "") in MARKS]
    wordings = {id(argument) for call in calls for argument in call.args}
    texts = [each.value for each in tree.find_all(nodes.Const) if id(each) not in wordings]
    found += [each for each in map(str, texts) if PROSE.match(each) or LABEL.match(each)]
    return [words for words in found if words not in NAMES | CODE_WORDS]


def unmarked_in_script(text):
    string = r'"(?:[^"\\\n]|\\.)*"'
    code = re.sub(
        rf"(?s)({string})|/\*.*?\*/|(?<![:\\])//[^\n]*", lambda found: found[1] or "", text
    )
    code = re.sub(rf"say\(\s*{string}|Error\(.*|sayCount\(\s*{string},\s*{string}", "", code)
    texts = [each[1:-1] for each in re.findall(rf"{string}|`[^`]*`", code)]
    return [each for each in texts if PROSE.match(each) or (LABEL.match(each) and each not in KEYS)]


def names_code(node):
    """`__all__`, and a type that is named before it is defined."""
    is_a_type = isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias"
    return is_a_type or (isinstance(node, ast.Assign) and ast.unparse(node).startswith("__all__"))


def unmarked_in_python(text):
    found = []

    def visit(node):
        called = node.func if isinstance(node, ast.Call) else None
        name = getattr(called, "id", None) or getattr(called, "attr", None)
        is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if name in ("say", "say_count"):
            wordings = node.args[: 1 + (name == "say_count")]
            found.extend(
                ast.unparse(each) for each in wordings if not isinstance(each, ast.Constant)
            )
            for blank in node.keywords:
                if isinstance(blank.value, ast.Constant) and WORD.search(str(blank.value.value)):
                    found.append(blank.value.value)
                else:
                    visit(blank.value)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            is_a_name = node.value in NAMES | CODE_WORDS or SHORT_NAME.fullmatch(node.value)
            if (PROSE.match(node.value) or LABEL.match(node.value)) and not is_a_name:
                found.append(node.value)
        elif not (is_a_docstring or name in NOT_FOR_READERS or names_code(node)):
            types = [getattr(node, field, None) for field in ("annotation", "returns", "slice")]
            for child in ast.iter_child_nodes(node):
                if child not in types:
                    visit(child)

    visit(ast.parse(text))
    return found


FINDERS = {".html": unmarked_in_template, ".js": unmarked_in_script, ".py": unmarked_in_python}


@pytest.mark.parametrize("suffix", FINDERS)
def test_no_sentence_is_left_unmarked(suffix):
    read = [file for file in files(suffix) if not file.startswith(ENGLISH_ONLY)]
    found = {file: FINDERS[suffix]((SOURCE / file).read_text("utf-8")) for file in read}
    assert len(found) > 20
    assert {file: words for file, words in found.items() if words} == {}


def test_every_sentence_that_a_script_marks_is_collected():
    """Babel can lose its way in JavaScript, such as inside a template string."""
    scripts = " ".join((SOURCE / file).read_text("utf-8") for file in files(".js"))
    collected = marked()
    said = re.findall(r'\bsay(?:Count)?\(\s*"([^"]+)"', scripts)
    assert len(said) > 200
    assert [each for each in said if each not in collected] == []


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".html", "<p>{{ _('Fine') }} and more</p>"),
        (".html", '<button aria-label="close"></button>'),
        (".html", '{{ button("Play again") }}'),
        (".js", 'nudge(mine ? say("Your turn.") : "Not yet.");'),
        (".js", 'button("skip", "Skip");'),
        (".js", "nudge(`Well done, ${name}!`);"),
        (".py", 'raise HTTPException(409, "That puzzle is over.")'),
        (".py", 'page.label("Turn", box)'),
        (".py", 'say("Choose a {thing}.", thing="paper")'),
        (".py", 'say("{name} wins.", name=name or "Nobody")'),
        (".py", 'say(f"Take {cards} cards.")'),
    ],
)
def test_an_unmarked_sentence_is_noticed(suffix, source):
    assert len(FINDERS[suffix](source)) == 1
