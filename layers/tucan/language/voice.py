"""What Tucan says, in one language, as Markdown in which everybody else's text stays text."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cache

from babel.dates import format_date, format_datetime

from tucan.language.vocabulary import DATA
from tucan.models import Language, load_yaml

_RESULT_BYTES = 16_000
_FORMATS = {"en": ("d MMM y", "EEE d MMM y"), "de": ("dd.MM.y", "EEE, dd.MM.y")}


@cache
def messages() -> dict[str, dict[str, str]]:
    """The files in `data/messages` as one table: Markdown, in which values put into {braces} are escaped."""
    return {key: texts for file in (DATA / "messages").iterdir() for key, texts in load_yaml(file).items()}


class MissingMessageError(KeyError):
    """A log has only an exception's type, so this one says what is wrong."""


class Markdown(str):
    """Text that is already safe to show. Any other string is escaped when it enters a message."""

    __slots__ = ()


def escape(text: str) -> Markdown:
    if isinstance(text, Markdown):
        return text
    return Markdown(re.sub(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)", r"\\\g<0>", " ".join(text.split())))


def plain(markdown: str) -> str:
    """A message without its markup, for a PDF, a FHIR field or a terminal."""
    return re.sub(r"\\(.)|\*\*", lambda match: match.group(1) or "", markdown)


def join(separator: str, parts: list[str]) -> Markdown:
    return Markdown(separator.join(escape(part) for part in parts if part))


def bullets(lines: list[str]) -> Markdown:
    return Markdown("\n".join(f"- {escape(line)}" for line in lines))


@dataclass(frozen=True)
class Voice:
    language: Language
    to_patient: bool = False

    def __call__(self, key: str, /, **values: object) -> Markdown:
        if self.to_patient and self.knows(f"to_patient.{key}"):
            key = f"to_patient.{key}"
        if not self.knows(key):
            raise MissingMessageError(key)
        shown = {name: self.show(value) for name, value in values.items()}
        return Markdown(messages()[key][self.language].format(**shown))

    def knows(self, key: str) -> bool:
        return key in messages()

    def show(self, value: object) -> Markdown:
        if isinstance(value, datetime):
            pattern = f"{_FORMATS[self.language][1]}, HH:mm"
            return Markdown(format_datetime(value.replace(tzinfo=None), pattern, locale=self.language))
        if isinstance(value, date):
            return Markdown(format_date(value, _FORMATS[self.language][0], locale=self.language))
        if isinstance(value, Decimal | float):
            digits = f"{Decimal(str(value)).normalize():f}"
            return Markdown(digits.replace(".", ",") if self.language == "de" else digits)
        return escape(value if isinstance(value, str) else str(value))

    def day(self, day: date) -> Markdown:
        """A date with its weekday."""
        return Markdown(format_date(day, _FORMATS[self.language][1], locale=self.language))

    def days(self, days: tuple[date, date] | None) -> Markdown:
        if days is None:
            return Markdown()
        return self.day(days[0]) if days[0] == days[1] else self("days", first=days[0], last=days[1])

    def quantity(self, number: Decimal | float, unit: str | None) -> Markdown:
        return join(" ", [self.show(number), self.unit(unit)])

    def unit(self, unit: str | None) -> str:
        return self(f"unit.{unit}") if self.knows(f"unit.{unit}") else unit or ""


def shortened(text: str, say: Voice) -> Markdown:
    """Cut a result so that a turn with all its results fits in one stored item."""
    kept = text.encode()[:_RESULT_BYTES].decode(errors="ignore")
    return Markdown(text if kept == text else f"{kept} {say('shortened')}")
