import sys


def main() -> None:
    if sys.argv[1:2] == ["hook"] and "--help" not in sys.argv:  # it cannot wait for the other commands' imports
        from treadle.reporting import relay

        relay.main(sys.argv[2:])
    else:
        try:
            from treadle.cli import app
        except KeyboardInterrupt:
            sys.exit(130)
        app.main()


if __name__ == "__main__":
    main()
