import sys


def main() -> None:
    """Run the command line. It listens for Ctrl-C first, so that stopping during the imports prints no traceback."""
    try:
        from generator.pipeline import stopping

        stopping.watch()
    except KeyboardInterrupt:
        print("\nStopped. Nothing was changed.", file=sys.stderr)
        sys.exit(130)
    from generator import cli

    cli.main()


if __name__ == "__main__":
    main()
