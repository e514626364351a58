"""The production template on an AWS emulator, on loopback, for invented data."""
