"""Writes the two files that are made from others and committed, so an install needs no Node.

.venv/bin/python scripts/bundle.py           after changing a script, or the shape of a view
.venv/bin/python scripts/bundle.py --check   fails if either is out of date
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from zeronine.core.json_object import Json
from zeronine.tables.view_shape import TableView
from zeronine.web.play.schemas import schema_of

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src" / "zeronine"


def joined_script() -> str:
    esbuild = shutil.which("esbuild", path=ROOT / "node_modules" / ".bin")
    if esbuild is None:
        sys.exit("esbuild is missing. Run `npm ci` first.")
    options = ["--bundle", "--minify", "--format=esm", "--target=safari15", "--charset=utf8"]
    entry = SOURCE / "web" / "static" / "site.js"
    return subprocess.check_output([esbuild, entry, *options], encoding="utf-8")


def view_types() -> str:
    typedefs: dict[str, str] = {}

    def written(schema: Json) -> str:
        if "anyOf" in schema:
            return " | ".join(map(written, schema["anyOf"]))
        if "enum" in schema:
            return " | ".join(f'"{each}"' for each in schema["enum"])
        if "items" in schema:
            return f"{written(schema['items'])}[]"
        if "title" not in schema:
            return "number" if schema["type"] == "integer" else str(schema["type"])
        lines = "".join(
            f" * @property {{{written(part)}}} {key if key in schema['required'] else f'[{key}]'}\n"
            for key, part in schema["properties"].items()
        )
        typedefs[schema["title"]] = f"/**\n * @typedef {{object}} {schema['title']}\n{lines} */\n"
        return str(schema["title"])

    written(schema_of(TableView))
    heading = "// Made from `tables/view_shape.py` by `scripts/bundle.py`.\n"
    return "\n".join([heading, *typedefs.values(), "export {};\n"])


def main(only_check: bool) -> None:
    made = {
        SOURCE / "pages" / "static" / "board" / "view_shape.js": view_types(),
        SOURCE / "web" / "static" / "built" / "site.js": joined_script(),
    }
    for file, text in made.items():
        if not only_check:
            file.write_bytes(text.encode())
        elif file.read_text("utf-8") != text:
            sys.exit(f"{file.relative_to(ROOT)} is out of date. Run scripts/bundle.py.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    main(parser.parse_args().check)
