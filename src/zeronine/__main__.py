import sys


def main() -> None:
    try:
        # Imported here, so that Ctrl-C while the commands load shows no traceback either.
        from zeronine.cli.main import main as run_command

        run_command()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
