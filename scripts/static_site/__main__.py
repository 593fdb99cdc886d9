"""Builds a site that plays zeronine with no server, and the same in one file."""

import argparse
import sys
from pathlib import Path

from scripts.static_site.parts import gather
from scripts.static_site.writing import ONE_FILE, check_folder, write

if __name__ == "__main__":
    parser = argparse.ArgumentParser("scripts/site", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write the site")
    folder = parser.parse_args().folder
    try:
        check_folder(folder)
        write(gather(), folder)
    except OSError as error:
        sys.exit(f"Could not build the site: {error}")
    print(f"The site is in {folder}. Put it on any static host, or open {folder / ONE_FILE}.")
