"""What the assistant can do. Each module with `@tool` functions is a group that agent templates can name."""
