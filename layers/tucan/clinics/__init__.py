"""Tenants: their settings and clock, and who may do what."""
