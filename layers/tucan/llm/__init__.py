"""Talking to a clinic's OpenAI-compatible model."""
