"""The one write path: a tool proposes a `Change`, `review` decides, `commit` writes it once."""
