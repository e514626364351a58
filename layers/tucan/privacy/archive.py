"""The ZIP files that exports and backups are: written and read a line at a time."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from tucan.errors import invalid


@contextmanager
def new_archive(target: Path) -> Iterator[ZipFile]:
    """Only its owner can read it, and it gets its name only once it is whole."""
    if target.exists():
        raise invalid(f"{target} exists already")
    if not target.parent.is_dir():
        raise invalid(f"there is no folder {target.parent}")
    with NamedTemporaryFile(dir=target.parent, prefix=f".{target.name}.") as partial:
        with ZipFile(partial, "w", ZIP_DEFLATED) as archive:
            yield archive
        partial.flush()
        os.link(partial.name, target)


def write_lines(archive: ZipFile, name: str, values: Iterable[object]) -> int:
    count = 0
    with archive.open(name, "w", force_zip64=True) as file:
        for value in values:
            file.write(json.dumps(value, ensure_ascii=False).encode() + b"\n")
            count += 1
    return count


def read_lines(archive: ZipFile, name: str) -> Iterator[Any]:
    with archive.open(name) as file:
        yield from map(json.loads, file)
