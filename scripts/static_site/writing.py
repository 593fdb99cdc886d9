"""Writes the parts twice: as a site, with each file named for its content, and as one file."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from scripts.static_site.parts import RENDERER, Parts
from scripts.static_site.sevens import to_sevens
from zeronine.pages.assets import script_words
from zeronine.pages.replies import Page
from zeronine.printables.orders import PAPER_NAMES
from zeronine.words.languages import AMERICAN, CATALOGUES, LANGUAGES, catalogue, speaking

ONE_FILE = "zeronine.html"
FILES = "zeronine-files"

_DESCRIPTION = "Zero-Sum and Get 9, two arithmetic card games for children."
_TYPES = {".pdf": "application/pdf", ".ttf": "font/ttf", ".svg": "image/svg+xml"}


def check_folder(folder: Path) -> None:
    """Raises `OSError` if building here would overwrite what is not ours."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("index.html", "sw.js"):
        if (folder / name).exists() and not (folder / FILES).is_dir():
            raise FileExistsError(f"{folder} has another site's {name}. Choose another folder.")


def write(parts: Parts, folder: Path) -> None:
    files = parts.files | {"manifest.json": _manifest(parts)}
    addresses = {name: f"{FILES}/{_named(name, content)}" for name, content in files.items()}
    page = _page(parts, addresses, hosted=True)
    # The service worker's copy. Under this name, no host redirects it or adds to it.
    kept_page = f"{FILES}/{_named('page.bin', page)}"
    versioned = {addresses[name]: content for name, content in files.items()} | {kept_page: page}
    version = {
        "page": kept_page,
        "files": {name: _sha256(each) for name, each in versioned.items()},
    }
    inline = {name: _data_url(name, content) for name, content in parts.files.items()}
    written = versioned | {
        ONE_FILE: _page(parts, inline, hosted=False),
        "zeronine-source.zip": parts.source,
        "licences.txt": files["licences.txt"],
        # These two last, so that they never name a file that is not there yet.
        "index.html": page,
        "sw.js": f"self.VERSION={json.dumps(version)};{parts.scripts['service_worker']}".encode(),
    }
    (folder / FILES).mkdir(parents=True, exist_ok=True)
    for name, content in written.items():
        (folder / name).write_bytes(content)
    for path in (folder / FILES).iterdir():
        if re.search(r"-[0-9a-f]{12}$", path.stem) and f"{FILES}/{path.name}" not in written:
            path.unlink()


def _page(parts: Parts, addresses: dict[str, str], *, hosted: bool) -> bytes:
    styles = {
        name: re.sub(r"\.\./([\w-]+\.ttf)", lambda font: addresses[font[1]], text)
        for name, text in parts.styles.items()
    }
    gate_style, script, gate_script = (
        styles.pop("gate.css"),
        *map(parts.scripts.get, ("main", "gate")),
    )
    asked_for = [name for name in parts.files if name.endswith((".bin", ".json", ".pdf", ".txt"))]
    site = {
        "hosted": hosted,
        "files": {
            name: {"size": len(parts.files[name]), "sha256": _sha256(parts.files[name])}
            | ({"url": addresses[name]} if hosted else {})
            for name in asked_for
        },
        "styles": styles,
        "pictures": {"icon.svg": _data_url("icon.svg", parts.icon)},
        "words": {name: script_words(catalogue(name)) for name in CATALOGUES if name != "en"},
        "early": {language: parts.early[language] for language in LANGUAGES},
        "american": {
            address: _changed_lines(page, parts.early[AMERICAN][address])
            for address, page in parts.early["en"].items()
        },
    }
    # The kits are in the links of `too_old` already.
    held = [] if hosted else [name for name in asked_for if not name.endswith(".pdf")]
    too_old = []
    for language in LANGUAGES:
        with speaking(language):
            too_old.append(
                RENDERER.html(Page("too_old.html", papers=PAPER_NAMES, addresses=addresses))
            )
    shell = Page(
        "shell.html",
        policy=_policy([gate_script, script], gate_style, hosted=hosted),
        description=_DESCRIPTION,
        site=site,
        addresses=addresses,
        too_old=too_old,
        sprite=parts.sprite,
        script=script,
        gate_script=gate_script,
        gate_style=gate_style,
        held={name: to_sevens(parts.files[name]) for name in held},
    )
    return RENDERER.html(shell).encode()


def _changed_lines(before: str, after: str) -> dict[int, str]:
    pairs = zip(before.split("\n"), after.split("\n"), strict=True)
    return {number: new for number, (old, new) in enumerate(pairs) if new != old}


def _policy(scripts: list[str], style: str, *, hosted: bool) -> str:
    """Nothing may be fetched from another host. The worker imports what it has unpacked."""
    hashes = " ".join(f"'sha256-{_sha256(each.encode())}'" for each in scripts)
    unpacked = "blob:" if hosted else "blob: data:"
    return (
        f"default-src 'self' data:; script-src {hashes} 'wasm-unsafe-eval' {unpacked}; "
        f"style-src 'sha256-{_sha256(style.encode())}'; worker-src 'self' blob: data:; "
        "object-src 'none'; base-uri 'none'; form-action 'none'"
    )


def _manifest(parts: Parts) -> bytes:
    icons = [
        {
            "src": _named(name, parts.files[name]),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size, name in ((192, "icon-192.png"), (512, "icon-512.png"))
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "zeronine",
        "description": _DESCRIPTION,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": "#14594f",
        "theme_color": "#14594f",
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def _named(name: str, content: bytes) -> str:
    return f"{Path(name).stem}-{sha256(content).hexdigest()[:12]}{Path(name).suffix}"


def _sha256(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()


def _data_url(name: str, content: bytes) -> str:
    kind = _TYPES.get(Path(name).suffix, "application/octet-stream")
    return f"data:{kind};base64,{b64encode(content).decode()}"
