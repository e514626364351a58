"""Questions, answers and the read-back in words, as plain text."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal

from babel.dates import format_date
from babel.units import format_unit

from tucan.chart import fhir
from tucan.flow.form.plan import Item, Value
from tucan.flow.form.sheet import Slot
from tucan.flow.form.values import content, is_number, option_of
from tucan.flow.talk.progress import Progress
from tucan.language.patient.words import cues_in
from tucan.language.voice import Voice, plain
from tucan.models import Language

_MOST_OPTIONS = 12
_PAGE = 60_000
"""Characters of read-back in one reply, so that it fits a stored event."""
_DAY_FORMATS = {4: ("y", "y"), 7: ("MMMM y", "MMMM y"), 10: ("d MMMM y", "d. MMMM y")}
_SPANS = {"min": "minute", "h": "hour", "d": "day", "wk": "week", "mo": "month", "a": "year"}
_UNITS = {"[lb_av]": "lb", "[in_i]": "in", "[ft_i]": "ft", "[stone_av]": "st", "[oz_av]": "oz"}


def say(language: Language, key: str, /, **values: object) -> str:
    return plain(Voice(language)(f"flow.{key}", **values))


def sentence(text: str) -> str:
    text = text.strip().removesuffix(":").rstrip()
    return text if not text or text[-1] in ".?!…" else f"{text}."


def label(item: Item, language: Language) -> str:
    return item.labels[language].rstrip(" :")


def _unit_name(unit: str | None, language: Language) -> str:
    """As it stands after "in"."""
    if unit in _SPANS:
        return say(language, f"in.{unit}")
    return "" if not unit or "{" in unit else _UNITS.get(unit) or plain(Voice(language).unit(unit))


def number(amount: Decimal | float, unit: str | None, language: Language) -> str:
    digits = Voice(language).show(Decimal(str(amount)))
    if unit in _SPANS:
        name = format_unit(amount, f"duration-{_SPANS[unit]}", locale=language).split()[-1]
        return f"{digits} {name}"
    return f"{digits} {_unit_name(unit, language)}".strip()


def _moment(text: str, language: Language) -> str:
    day, _, clock = text.partition("T")
    pattern = _DAY_FORMATS[len(day)][language == "de"]
    shown = format_date(date.fromisoformat(f"{day}-01-01"[:10]), pattern, locale=language)
    return f"{shown}, {clock[:5]}" if clock else shown


def shown(item: Item, value: Value, language: Language) -> str:
    given = content(value)
    if option := option_of(item, value):
        return option.texts[language]
    if isinstance(given, bool):
        return say(language, "yes" if given else "no")
    if is_number(given):
        return number(given, item.unit, language)
    if "valueQuantity" in value:
        return number(given["value"], given.get("code") or given.get("unit"), language)
    if isinstance(given, dict):
        return fhir.label({"coding": [given]})
    if item.type in ("date", "dateTime"):
        return _moment(given, language)
    return str(given).removesuffix(":00") if item.type == "time" else str(given)


def all_shown(item: Item, values: Sequence[Value], language: Language) -> str:
    return ", ".join(shown(item, value, language) for value in values) or say(language, "none")


def with_label(item: Item, text: str, language: Language) -> str:
    name = label(item, language)
    return f"{name}{'' if name.endswith('?') else ':'} {text}"


def labelled(item: Item, values: Sequence[Value], language: Language) -> str:
    return with_label(item, all_shown(item, values, language), language)


def _choices(item: Item, language: Language) -> Iterator[str]:
    names = [option.texts[language] for option in item.options]
    if len(names) == 1 and item.type != "open-choice":
        yield "" if names[0].casefold() in item.prompt(language).casefold() else sentence(names[0])
        yield say(language, "options.single")
        return
    key = "options.many" if len(names) > _MOST_OPTIONS else "options"
    yield say(language, key, count=len(names), options="; ".join(names[:_MOST_OPTIONS]))
    yield say(language, "options.several") if item.repeats else ""
    yield say(language, "options.open") if item.type == "open-choice" else ""


def _about(progress: Progress, slot: Slot) -> str:
    """Which of several answers a question is under."""
    for depth, owner in reversed(list(enumerate(slot.item.repeaters))):
        parent = progress.sheet.slot(owner, slot.scope[:depth])
        if parent and len(parent.values) > 1:
            answer = shown(owner, parent.values[slot.scope[depth]], progress.state.language)
            return say(progress.state.language, "about", answer=answer)
    return ""


def question(progress: Progress, slot: Slot) -> list[str]:
    item, language = slot.item, progress.state.language
    prompt, unit = item.prompt(language), _unit_name(item.unit, language)
    told = (
        cues_in(prompt, "unit") or re.search(rf"\b{re.escape(unit)}\b", prompt) or "count" in cues_in(prompt)
    )
    return [
        _about(progress, slot),
        sentence(prompt),
        *(_choices(item, language) if item.options else ()),
        say(language, "unit", unit=unit) if unit and not told else "",
    ]


def _denied_lists(progress: Progress) -> dict[Slot, Slot]:
    """Each slot of a repeating group to which the patient said "none", with that group."""
    sheet, answers = progress.sheet, progress.state.answers
    groups = (slot for slot in sheet.walk() if slot.item.type == "group" and slot.item.repeats)
    parts = {group: list(sheet.walk(group.item.children, group.inner[0])) for group in groups if group.inner}
    return {
        part: group
        for group, inside in parts.items()
        if any(group.item.labels.values())
        and not sheet.filled(group)
        and any(p.path in answers for p in inside)
        for part in (group, *inside)
    }


def read_back(progress: Progress) -> list[str]:
    """Every answer and every open item, in as few replies as will hold them."""
    language, reasons, denied = progress.state.language, dict(progress.open_items()), _denied_lists(progress)
    pages = [""]
    for slot in progress.sheet.walk():
        item = slot.item
        answered = (
            denied[slot] is slot if slot in denied else slot.values or slot.path in progress.state.answers
        )
        if item.hidden or not (answered or slot in reasons):
            continue
        text = all_shown(item, slot.values, language)
        if slot in reasons:
            text = say(
                language,
                "review.staff" if item.required or reasons[slot] in ("staff", "unclear") else "review.open",
            )
        line = sentence(with_label(item, text, language))[:_PAGE]
        pages += [""] if len(pages[-1]) + len(line) > _PAGE else []
        pages[-1] += f"{line}\n"
    return pages
