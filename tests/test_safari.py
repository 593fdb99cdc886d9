"""The check for what Safari 15.0 lacks. scripts/check.py runs it on the site itself."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
LACKING = {
    "has.css": "a:has(b) { color: red }",
    "focus.css": "a:focus-visible { outline: solid }",
    "shared.css": ":focus:not(:focus-visible), b { outline: none }",
    "unit.css": "a { height: 100dvh }",
    "late.css": "a { height: 100vh; height: calc(100dvh - var(--bar)) }",
    "value.css": "a { overflow-wrap: anywhere }",
    "prefix.css": "a { user-select: none }",
    "mix.css": "a { color: color-mix(in srgb, red, blue) }",
    "range.css": "@media (width < 5px) { a { color: red } }",
    "nested.css": "a { & b { color: red } }",
    "layer.css": "@layer base { a { color: red } }",
    "at.js": "cards.at(-1);",
    "last.js": "cards.findLast(Boolean);",
    "own.js": "Object.hasOwn(a, b);",
    "timeout.js": "AbortSignal.timeout(5);",
    "clone.js": "structuredClone(a);",
    "behind.js": "/(?<=a)b/.test(c);",
    "selector.js": "find('a:has(b)');",
    "static.js": "class A { static {} }",
    "dialog.html": "<dialog open>",
}
FINE = {
    "fallback.css": "a { height: 100vh; height: 100dvh }",
    "prefixed.css": "a { -webkit-user-select: none; user-select: none }",
    "ring.css": ":focus:not(:focus-visible) { outline: none }",
    "fine.js": "class A { b = tap.at ?? text.replaceAll('a', 'b'); }",
}


def test_it_names_what_is_lacking_and_accepts_a_fallback(tmp_path, missing):
    if not (shutil.which("node") and (ROOT / "node_modules" / "@mdn").exists()):
        missing("MDN's tables are not installed. Run `npm ci`.")
    for name, text in (LACKING | FINE).items():
        (tmp_path / name).write_text(text)
    command = ["node", ROOT / "scripts" / "safari.mjs", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    named = {Path(line.split(":1: ")[0]).name for line in done.stdout.splitlines()}
    assert (named, done.returncode) == (set(LACKING), 1), done.stderr
