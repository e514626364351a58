"""The chart in DynamoDB.

A resource has a `current` item, one item for each earlier version, and a copy in each partition that it
is searched by. The copies are written in the same transaction, so a search is one consistent Query.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime

from tucan.chart import fhir
from tucan.chart.files import Files
from tucan.chart.interface import LISTED_TYPES
from tucan.chart.names import name_words, sound_key, spelling_key
from tucan.models import Json, derived_id
from tucan.store.table import LAST, MAX_TRANSACTION_ITEMS, ConflictError, Item, Key, Table

_INLINE_BYTES = 32_000
"""A larger resource goes to S3, which also keeps any transaction under DynamoDB's 4 MB."""
_MOST_KEYS = 20
"""Of one kind for one resource, so that its old and new copies fit in one transaction."""
_BY_STATUS = {"MedicationRequest", "MedicationStatement", "Appointment"}


def _utc(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def _patient_partitions(patient: Json) -> Iterator[str]:
    words = name_words(patient)[: _MOST_KEYS - 2]
    yield from (f"name#{spelling_key(word)}" for word in words)
    yield from (f"sound#{sound_key(word)}" for word in words)
    numbers = [identifier["value"] for identifier in patient.get("identifier", []) if "value" in identifier]
    yield from (f"number#{number.upper()}" for number in numbers[:8])
    yield f"born#{patient.get('birthDate')}"


def _partitions(resource: Json) -> Iterator[str]:
    kind = resource["resourceType"]
    if kind in LISTED_TYPES:
        yield f"all#{kind}"
    if kind == "Patient":
        yield from _patient_partitions(resource)
    if kind == "Slot" and resource.get("status") == "free":
        yield f"free#{fhir.id_in(resource['schedule'], 'Schedule')}"
    for patient in fhir.patients_of(resource)[:_MOST_KEYS]:
        yield f"patient#{patient}#{kind}"
        if kind in _BY_STATUS:
            yield f"patient#{patient}#{kind}#status#{resource.get('status')}"
        if kind == "Observation":
            for code in sorted(fhir.codes(resource["code"]))[:_MOST_KEYS]:
                yield f"patient#{patient}#{kind}#code#{code}"


def _version(resource: Json) -> int:
    return int(resource.get("meta", {}).get("versionId", 0))


@dataclass(frozen=True)
class DynamoChart:
    table: Table
    files: Files
    clinic: str

    def read(self, references: Sequence[str]) -> list[Json | None]:
        items = self.table.get([self._key(reference, "current") for reference in references])
        return [self._resource(item) if item else None for item in items]

    def search(
        self, kind: str, patient: str, *, code: str | None = None, status: str | None = None, page: int = 500
    ) -> Iterator[Json]:
        partition = f"patient#{patient}#{kind}"
        if code and kind == "Observation":
            partition += f"#code#{code}"
        elif status and kind in _BY_STATUS:
            partition += f"#status#{status}"
        return (
            resource
            for resource in self._partition(partition, descending=True, page=page)
            if status in (None, resource.get("status"))
            and (not code or code in fhir.codes(resource.get("code")))
        )

    def listing(self, kind: str) -> Iterator[Json]:
        return self._partition(f"all#{kind}")

    def free_slots(self, schedule: str, start: datetime, end: datetime) -> Iterator[Json]:
        return self._partition(f"free#{schedule}", _utc(start), _utc(end) + LAST, page=50)

    def patients_named(self, word: str, *, by_sound: bool = False) -> list[Json]:
        return list(self._partition(f"sound#{sound_key(word)}" if by_sound else f"name#{spelling_key(word)}"))

    def patients_born(self, day: date) -> list[Json]:
        return list(self._partition(f"born#{day}"))

    def patients_numbered(self, identifier: str) -> list[Json]:
        return list(self._partition(f"number#{identifier.upper()}"))

    def commit(self, resources: Sequence[Json]) -> None:
        self.table.transact([write for writes in self._writes(resources) for write in writes])

    def load(self, resources: Sequence[Json]) -> None:
        batch: list[Json] = []
        for writes in self._writes(resources):
            if len(batch) + len(writes) > MAX_TRANSACTION_ITEMS:
                self.table.transact(batch)
                batch = []
            batch += writes
        if batch:
            self.table.transact(batch)

    def _key(self, partition: str, sort: str) -> Key:
        return Key(f"{self.clinic}#{partition[:500]}", sort)

    def _partition(
        self, partition: str, low: str = "0", high: str = LAST, *, descending: bool = False, page: int = 500
    ) -> Iterator[Json]:
        items = self.table.between(self._key(partition, low).pk, low, high, descending=descending, page=page)
        return map(self._resource, items)

    def _copies(self, resource: Json) -> set[Key]:
        happened = fhir.clinical_date(resource)
        when = _utc(fhir.instant(happened)) if happened else "0"
        sort = f"{when}#{resource['meta']['lastUpdated']}#{resource['id']}"
        return {self._key(partition, sort) for partition in _partitions(resource)}

    def _writes(self, resources: Sequence[Json]) -> Iterator[list[Json]]:
        replaced = [fhir.reference_to(resource) for resource in resources if _version(resource)]
        stored = dict(zip(replaced, self.read(replaced), strict=True))
        for resource in resources:
            reference, version = fhir.reference_to(resource), _version(resource)
            stamp = {"versionId": str(version + 1), "lastUpdated": _utc(datetime.now(UTC))}
            new = resource | {"meta": resource.get("meta", {}) | stamp}
            body = self._body(new)
            writes = [
                self.table.put(self._key(reference, "current"), body | {"rev": version + 1}, if_rev=version)
            ]
            writes += [self.table.put(key, body) for key in self._copies(new)]
            if version:
                old = stored[reference]
                if old is None or _version(old) != version:
                    raise ConflictError
                writes.append(self.table.put(self._key(reference, f"version#{version:08d}"), self._body(old)))
                writes += [self.table.delete(key) for key in self._copies(old) - self._copies(new)]
            yield writes

    def _body(self, resource: Json) -> Item:
        text = json.dumps(resource, ensure_ascii=False, separators=(",", ":"))
        if len(content := text.encode()) <= _INLINE_BYTES:
            return {"doc": text}
        self.files.put(name := f"resources/{derived_id(text)}.json", content, "application/fhir+json")
        return {"file": name}

    def _resource(self, item: Item) -> Json:
        resource: Json = json.loads(str(item["doc"]) if "doc" in item else self.files.get(str(item["file"])))
        return resource
