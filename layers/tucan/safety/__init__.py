"""Checks on a prescription. The rules are data, and model-labelled."""
