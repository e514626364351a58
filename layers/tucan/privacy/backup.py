"""A clinic's backup and its restore. Both stream, so memory does not grow with the clinic."""

import json
import mimetypes
import zlib
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pydantic import Field, ValidationError

from tucan.clinics.clinic import Clinic
from tucan.dispatch.services import Services
from tucan.errors import invalid
from tucan.models import Id, Json, Model, first_fault
from tucan.privacy.archive import new_archive, read_lines, write_lines
from tucan.store.records import epoch
from tucan.store.table import FORMAT, Item, Key

_MANIFEST = "manifest.json"
_FILES = "files/"
_FLEETING = ("ticket#", "call#", "rate#", "sockets#")


def _key(item: Item) -> Key:
    return Key(str(item["pk"]), str(item["sk"]))


def _lasting(services: Services, clinic: str) -> Iterator[Item]:
    for item in services.store.table.scan(f"{clinic}#"):
        fleeting = str(item["pk"]).removeprefix(f"{clinic}#").startswith(_FLEETING)
        if not fleeting and int(item.get("expiresAt", epoch())) >= epoch():
            yield item


def _checksums(archive: ZipFile) -> dict[str, int]:
    return {part.filename: part.CRC for part in archive.infolist()}


def back_up(services: Services, clinic: Clinic, target: Path) -> Json:
    """Returns the archive's manifest."""
    chart, documents = services.own_chart(clinic.id), 0
    with new_archive(target) as archive:
        manifest = {
            "format": FORMAT,
            "clinic": clinic.id,
            "at": clinic.now().isoformat(timespec="seconds"),
            "items": write_lines(archive, "state.ndjson", _lasting(services, clinic.id)),
            "versions": write_lines(archive, "chart.ndjson", chart.versions()),
        }
        # A PDF is stored before its resource, so listing them last misses none.
        for name in chart.files.names("documents/"):
            archive.writestr(_FILES + name, chart.files.get(name))
            documents += 1
        manifest |= {"documents": documents, "checksums": _checksums(archive)}
        archive.writestr(_MANIFEST, json.dumps(manifest, indent=2))
    return manifest


class _Manifest(Model, extra="ignore"):
    format: int
    clinic: Id
    at: str
    checksums: dict[str, int] = Field(default_factory=dict)


def _manifest(archive: ZipFile) -> _Manifest:
    """A backup that was unpacked and packed again has sound ZIP checksums, whatever was done to it."""
    if _MANIFEST not in archive.namelist():
        raise invalid(f"{archive.filename}: not a backup: it has no {_MANIFEST} outside any folder")
    if "conversations.ndjson" in archive.namelist():
        raise invalid(f"{archive.filename}: not a backup, but one patient's export")
    manifest, found = _Manifest.model_validate_json(archive.read(_MANIFEST)), _checksums(archive)
    if manifest.format > FORMAT:
        raise invalid(f"{archive.filename}: made by a later release of Tucan than this one")
    for name in dict.fromkeys(["state.ndjson", "chart.ndjson", *manifest.checksums]):
        if name not in found or found[name] != manifest.checksums.get(name):
            raise invalid(f"{archive.filename}: {name} is missing, or was changed after the backup was made")
    if damaged := archive.testzip():
        raise invalid(f"{archive.filename}: {damaged} is damaged")
    return manifest


def _restore(services: Services, archive: ZipFile, manifest: _Manifest) -> None:
    """The settings go last: until the clinic is whole nobody can use it, and the restore can be run again."""
    clinic = Clinic(id=manifest.clinic).id
    state, chart, settings = services.store.table, services.own_chart(clinic), Clinic.key_of(clinic)
    if settings not in map(_key, read_lines(archive, "state.ndjson")):
        raise invalid(
            f"{archive.filename}: it holds no clinic {clinic}; a backup comes back under its old id"
        )
    if state.get([settings]) != [None]:
        raise invalid(f"the clinic {clinic} exists here, and a restore never overwrites one")
    for name in manifest.checksums:
        if name.startswith(_FILES):
            chart.files.put(
                name.removeprefix(_FILES), archive.read(name), mimetypes.guess_type(name)[0] or ""
            )
    chart.restore(read_lines(archive, "chart.ndjson"))
    for is_settings in (False, True):
        items = (i for i in read_lines(archive, "state.ndjson") if (_key(i) == settings) == is_settings)
        state.write_all(state.put(_key(item), item) for item in items if item["pk"].startswith(f"{clinic}#"))


def restore(services: Services, source: Path) -> Json:
    """Returns the archive's manifest. Nothing is written unless all of the archive can be read."""
    try:
        archive = ZipFile(source)
        manifest = _manifest(archive)
    except ValidationError as error:
        raise invalid(f"{source}: {_MANIFEST}: {first_fault(error.errors())}") from None
    except RuntimeError:
        raise invalid(f"{source}: it is encrypted, or packed in a way that cannot be read") from None
    except (BadZipFile, EOFError, zlib.error):
        raise invalid(f"{source}: not a whole backup of a Tucan clinic") from None
    with archive:
        _restore(services, archive, manifest)
    return manifest.wire()
