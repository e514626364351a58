"""Numbered events: stored first, then posted to whoever is subscribed."""
