"""The `tucan` command."""

from tucan_infra.cli.commands import main

if __name__ == "__main__":
    main()
