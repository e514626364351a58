"""Agents as data: their templates, intents, prompts and follow-ups."""
