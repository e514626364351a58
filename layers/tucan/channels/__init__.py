"""The ways in: HTTP and WebSocket. Neither has logic of its own for clinical work."""
