"""Runs one target under atheris: `python -m fuzz.readers TARGET [libFuzzer's flags]`."""

import argparse
import sys
from pathlib import Path


def main(name, flags):
    import atheris

    with atheris.instrument_imports(include=["zeronine", "openpyxl"]):
        import openpyxl  # noqa: F401 - zeronine imports it too late to be instrumented.

        from fuzz.targets import TARGETS

    if name not in TARGETS:
        sys.exit(f"Name a target: {', '.join(TARGETS)}.")
    target, folder = TARGETS[name], Path(".fuzz_cache", name)
    corpus, words = folder / "corpus", folder / "words"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.words)
    words.write_text("".join(f'"{word}"\n' for word in escaped))
    usual = ["-max_total_time=60", "-timeout=2", "-len_control=0", "-print_final_stats=1"]
    places = [f"-dict={words}", f"-artifact_prefix={folder}/", str(corpus)]
    atheris.Setup([sys.argv[0], *usual, *flags, *places], target.run)
    atheris.Fuzz()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target")
    given, flags = parser.parse_known_args()
    main(given.target, flags)
