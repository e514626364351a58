"""The `tucan` command. Each subcommand imports what it needs, so that the others start quickly."""
