import sys


def main() -> None:
    """Ctrl-C is listened for before anything slow is imported."""
    try:
        from generator.pipeline import stopping

        stopping.watch()
    except KeyboardInterrupt:
        print("\nStopped. Nothing was changed.", file=sys.stderr)
        sys.exit(130)
    from generator.pipeline.head_start import head_start

    with head_start(sys.argv[1:]) as workers:
        from generator import cli

        cli.run(workers)


if __name__ == "__main__":
    main()
