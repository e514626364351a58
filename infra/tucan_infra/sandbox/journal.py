"""The sandbox's data on disk: a SQLite file of the items, objects and secrets that the emulator holds."""

import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path

from tucan.errors import invalid

FORMAT = 1

Entry = tuple[str, str, bytes | None]
"""A place such as a table, a key in it, and the value. None deletes."""


class Journal:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, check_same_thread=False)
        try:
            if self._db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise invalid(f"{path} was written by a later release of Tucan")
            self._db.executescript(
                f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA user_version = {FORMAT};"
                "CREATE TABLE IF NOT EXISTS entries"
                " (place TEXT, key TEXT, value BLOB, PRIMARY KEY (place, key))"
            )
        except sqlite3.DatabaseError as error:
            raise invalid(f"{path} cannot be opened: {error}") from None

    def read(self, place: str) -> Iterator[tuple[str, bytes]]:
        return self._db.execute("SELECT key, value FROM entries WHERE place = ?", (place,))

    def write(self, entries: Iterable[Entry]) -> None:
        with self._db:
            for place, key, value in entries:
                if value is None:
                    self._db.execute("DELETE FROM entries WHERE place = ? AND key = ?", (place, key))
                else:
                    self._db.execute("REPLACE INTO entries VALUES (?, ?, ?)", (place, key, value))

    def close(self) -> None:
        self._db.close()
