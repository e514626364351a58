"""From a spoken dosage to FHIR Dosage, and from any FHIR Dosage back to words."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from tucan.changes.change import Ask
from tucan.changes.grounding import question_for
from tucan.chart import fhir
from tucan.language.abbreviations import spelt_out
from tucan.language.calendar import WEEKDAYS
from tucan.language.phrases import DOSAGE_ARGUMENT, Phrases, read, readings_of, understand
from tucan.language.terms import Drug
from tucan.language.tokens import Token
from tucan.language.values import INTAKES, SINGLE_DOSE, Amount, Duration, Frequency
from tucan.language.voice import Markdown, Voice, join, plain
from tucan.models import Json

_DOSE_UNITS = {"mg", "g", "ug", "[iU]", "mmol"}
_SELF_MEASURING = {"{puff}", "[drp]", "{application}", "[iU]"}
"""These are a dose as they stand. A tablet is none without its strength."""
_SCHEME_TIMES = ("MORN", "NOON", "EVE", "NIGHT")
_MOST_PIECES = 4
_MOST_DROPS = 60
_INHALED = ("R03A", "R03B")
_INSULINS = "A10A"
_ROUTES = {
    "oral": "26643006",
    "subcutaneous": "34206005",
    "intramuscular": "78421000",
    "intravenous": "47625008",
    "inhaled": "447694001",
    "rectal": "37161004",
    "topical": "6064005",
    "sublingual": "37839007",
}
_FIELD_OF = {
    "amount": "dose",
    "count": "dose",
    "frequency scheme": "frequency",
    "duration ongoing": "duration",
    "limit": "instructions",
    "route": "instructions",
    "pack": "instructions",
}


@dataclass(frozen=True)
class Regimen:
    strength: str
    """As it goes after the drug's name: "500 mg"."""
    dosages: list[Json]
    """More than one if the dose differs over the day."""
    ends: bool
    pack: str | int | None
    """N1 to N3, or a number of pieces."""
    notes: list[str]
    """For the read-back: what was assumed, and how each error-prone abbreviation was read."""


def _is_today(text: str, say: Voice) -> bool:
    return any(reading.can_have("now this") for reading in readings_of(text, say.language))


def _phrases(args: dict[str, str], say: Voice) -> tuple[Phrases, str] | Ask:
    """All the arguments as one set of phrases, since an answer may hold more than was asked.

    Instructions that the grammar cannot read are kept as they were said.
    """
    tokens: list[Token] = []
    free_text = ""
    for field, text in args.items():
        phrases = understand(text, DOSAGE_ARGUMENT, say.language)
        if phrases is None and field == "duration" and _is_today(text, say):
            return Ask(field, say("dose.only_today"))
        if phrases is None and field != "instructions":
            return Ask(field, join(" ", [say("unreadable", text=text), question_for(field, say)]))
        if risky := read(text, say.language).of("risky"):
            return Ask(field, say("dose.risky", text=risky[0].text))
        tokens += phrases.tokens if phrases else []
        free_text = "" if phrases else text
    together = Phrases(tuple(tokens), say.language)
    for kinds, field in _FIELD_OF.items():
        if len(set(together.values(kinds))) > 1:
            return Ask(
                field, join(" ", [say("conflicting", text=together.text(kinds)), question_for(field, say)])
            )
    return together, free_text


def _one(phrases: Phrases, kinds: str) -> Any:
    return next(iter(phrases.values(kinds)), None)


def _is_insulin(drug: Drug | None) -> bool:
    return drug is not None and drug.atc.startswith(_INSULINS)


def counts_units(phrases: Phrases, drug: Drug | None) -> bool:
    """The 14 of "Lantus 0-0-0-14"."""
    return _is_insulin(drug) and phrases.has("scheme") and not phrases.has("amount count piece")


def _piece(phrases: Phrases, drug: Drug | None = None) -> str:
    if counts_units(phrases, drug):
        return "[iU]"
    said = next((count.unit for count in phrases.values("count")), None) or _one(phrases, "piece")
    if not said and drug and drug.atc.startswith(_INHALED) and phrases.has("amount"):
        return "{puff}"
    return said or ("{application}" if drug and drug.unit == "%" else "{tbl}")


def _doubt_of_bare(amount: Amount, phrases: Phrases, say: Voice) -> Markdown | None:
    """Why a number with no unit may not be the strength."""
    if not phrases.has("count") and (_piece(phrases) == "[drp]" or phrases.can_have("liquid")):
        return say("dose.of_liquid", text=phrases.text("amount"))
    shares = [*(count.numbers[0] for count in phrases.values("count")), *(_one(phrases, "scheme") or ())]
    if shares and 0 < shares[0] < 1 and amount.numbers[0] in range(1, _MOST_PIECES):
        # As in "1 1/2 tablets". A scheme multiplies the answer, which then has to be a strength.
        message = "dose.mixed_scheme" if phrases.has("scheme") else "dose.mixed"
        return say(message, text=phrases.text("amount count scheme"))
    return None


def _strength(phrases: Phrases, drug: Drug | None, say: Voice) -> Amount | Ask:
    amount: Amount | None = _one(phrases, "amount")
    # "Drops" names a form. Only "20 drops" is a dose.
    counted = phrases.has("count") or not phrases.has("piece")
    if amount is None and counted and _piece(phrases, drug) in _SELF_MEASURING:
        return Amount((), _piece(phrases, drug))
    if amount is None and phrases.has("count"):
        return Ask("dose", say("dose.of_one"), about=phrases.text("count"))
    if amount is None:
        return Ask("dose", question_for("dose", say))
    if amount.unclear:
        return Ask("dose", say("dose.unclear", large=amount.numbers[0], small=amount.numbers[0] / 1000))
    unit = amount.unit or (drug.unit if drug else None)
    if amount.unit is None and unit != "%" and (doubt := _doubt_of_bare(amount, phrases, say)):
        return Ask("dose", doubt)
    if _piece(phrases) == "[drp]" and phrases.has("count") and unit != "%":
        return Ask("dose", question_for("dose", say))  # "500 mg, 20 drops" is no 10 g.
    # Millilitres say nothing of the dose unless the drug only comes as one liquid.
    usable = unit in _DOSE_UNITS or (drug is not None and unit == drug.unit)
    if unit == "mL" and not usable:
        return Ask("dose", say("dose.of_volume", text=phrases.text("amount")))
    # "Levothyroxine 0.1" is surely milligrams, and not the usual unit.
    usable = usable and (amount.unit is not None or unit == "mg" or amount.numbers[0] >= 1)
    if not usable or not all(amount.numbers) or (len(amount.numbers) > 1 and drug and not drug.combined):
        return Ask("dose", question_for("dose", say))
    return Amount(amount.numbers, unit)


def _as_needed(phrases: Phrases) -> bool:
    """A limit with no schedule, as in "up to 4 times a day", says so too."""
    return phrases.has("prn") or (phrases.has("limit") and not phrases.has("frequency scheme part"))


def _intakes(phrases: Phrases, drug: Drug | None, say: Voice) -> list[tuple[Decimal, Json]] | Ask:
    """How many pieces are taken, and the FHIR Timing.repeat for that."""
    count = next((count.numbers[0] for count in phrases.values("count")), None)
    parts = list(dict.fromkeys(phrases.values("part")))
    frequency: Frequency | None = _one(phrases, "frequency")
    ask = Ask("frequency", question_for("frequency", say))
    if frequency == SINGLE_DOSE and phrases.has("duration ongoing"):
        return ask
    if count is not None and not 0 < count <= (_MOST_DROPS if _piece(phrases) == "[drp]" else _MOST_PIECES):
        many = say("dose.many", count=phrases.text("count")) if count else None
        return Ask("dose", many or question_for("dose", say))
    if scheme := _one(phrases, "scheme"):
        # "2 Hübe 1-0-1" is two puffs twice. Beside any other share, a count could mean two things.
        doubled = count not in (None, 1) and not set(scheme) <= {0, 1}
        too_many = max(scheme) > (1 if _is_insulin(drug) else _MOST_PIECES) and not counts_units(
            phrases, drug
        )
        if not any(scheme) or too_many or parts or doubled or phrases.has("weekdays"):
            return ask
        shares = {
            n: [at for at, s in zip(_SCHEME_TIMES, scheme, strict=False) if s == n] for n in scheme if n
        }
        return [(share * (count or 1), _repeat(Frequency(len(at)), at)) for share, at in shares.items()]
    if days := sorted({day for named in phrases.values("weekdays") for day in named}):
        weekly = Frequency(len(days), 1, "wk")
        repeat = _repeat(weekly, parts) | {"dayOfWeek": [WEEKDAYS[day] for day in days]}
        return [(count or Decimal(1), repeat)] if frequency in (None, weekly) and len(parts) < 2 else ask
    # "3 tablets daily" may be one at a time. "Once daily" and "1x täglich" say which.
    if (
        count
        and count > 1
        and not parts
        and frequency == Frequency(1)
        and " " not in phrases.text("frequency")
    ):
        return ask
    frequency = frequency or (Frequency(len(parts)) if parts else None)
    if frequency == Frequency(1) and parts:  # "daily, morning and evening"
        frequency = Frequency(len(parts))
    if (frequency is None and not _as_needed(phrases)) or (
        frequency and parts and frequency.times != len(parts)
    ):
        return ask
    return [(count or Decimal(1), _repeat(frequency, parts) if frequency else {})]


def _repeat(frequency: Frequency, when: list[str]) -> Json:
    if frequency == SINGLE_DOSE:
        return fhir.without_empty({"count": 1, "when": when})
    return fhir.without_empty(
        {"frequency": frequency.times, "period": frequency.period, "periodMax": frequency.longest}
        | {"periodUnit": frequency.unit, "when": when}
    )


def _amount(number: Decimal, unit: str, say: Voice) -> Json:
    return fhir.quantity(number, unit, plain(say.unit(unit)))


def _counts_pieces(limit: Amount, pieces: Decimal, repeat: Json) -> bool:
    """A bare "max 8" after "2 tablets" does, which is the lower reading. After "30 drops", "max 4" cannot."""
    if limit.unit is None:
        return 1 < pieces <= limit.numbers[0] != repeat.get("frequency")
    return limit.unit.startswith("{") and limit.unit != INTAKES


def _daily_limit(limit: Amount, dose: Json, pieces: Decimal, repeat: Json, say: Voice) -> Json:
    number, unit = limit.numbers[0], limit.unit
    counted = _counts_pieces(limit, pieces, repeat)
    if counted or unit in (None, INTAKES):  # A limit in drops, like one in mg, stands as it was said.
        number, unit = number * Decimal(str(dose["value"])) / (pieces if counted else 1), dose["code"]
    return {"numerator": _amount(number, str(unit), say), "denominator": fhir.quantity(Decimal(1), "d")}


def regimen_of(args: dict[str, str], drug: Drug | None, say: Voice) -> Regimen | Ask:
    """`args` holds the dose, frequency, duration and instructions, in that order, as they were said."""
    understood = _phrases(args, say)
    if isinstance(understood, Ask):
        return understood
    phrases, free_text = understood
    strength = _strength(phrases, drug, say)
    if isinstance(strength, Ask):
        return strength
    intakes = _intakes(phrases, drug, say)
    if isinstance(intakes, Ask):
        return intakes
    duration: Duration | None = _one(phrases, "duration")
    bounds = {"boundsDuration": fhir.quantity(Decimal(duration.count), duration.unit)} if duration else {}
    route, limit = _one(phrases, "route"), _one(phrases, "limit")
    remarks = [token.text for token in phrases.of("form indication advice ongoing")]
    dosages = []
    for pieces, repeat in intakes:
        # A combination's two strengths, or a cream's, make no amount, so the dose is counted in pieces.
        whole = len(strength.numbers) == 1 and strength.unit != "%"
        number, unit = (
            (pieces * strength.numbers[0], str(strength.unit)) if whole else (pieces, _piece(phrases, drug))
        )
        dose = _amount(number, unit, say)
        dosage = {
            "patientInstruction": ", ".join(filter(None, [*remarks, free_text])),
            "timing": fhir.without_empty({"repeat": repeat | bounds}),
            "asNeededBoolean": _as_needed(phrases) or None,
            "route": route and fhir.concept(fhir.SNOMED, _ROUTES[route], plain(say(f"route.{route}"))),
            "doseAndRate": [{"doseQuantity": dose}],
            "maxDosePerPeriod": limit and _daily_limit(limit, dose, pieces, repeat, say),
        }
        dosage = fhir.without_empty(dosage)
        dosages.append({"text": plain(describe(dosage, say)), **dosage})
    ends = duration is not None or SINGLE_DOSE in phrases.values("frequency")
    numbers = join("/", [say.show(number) for number in strength.numbers])
    label = plain(join(" ", [numbers, say.unit(strength.unit)])) if numbers else ""
    return Regimen(label, dosages, ends, _one(phrases, "pack"), list(_notes(phrases, strength, say)))


def _notes(phrases: Phrases, strength: Amount, say: Voice) -> Iterator[str]:
    if any(amount.unit is None for amount in phrases.values("amount")):
        yield say("assumed.unit", unit=say.unit(strength.unit))
    for token in phrases.tokens:
        if meaning := spelt_out(token.text):
            yield say("dose.spelt_out", text=meaning[0], meaning=say(f"abbreviation.{meaning[1]}"))


def _quantity(amount: Json | None, say: Voice) -> str:
    if not amount or "value" not in amount:
        return ""
    return say.quantity(amount["value"], amount.get("unit") or amount.get("code"))


def _timing(repeat: Json, say: Voice) -> Iterator[str]:
    unit, period, times = repeat.get("periodUnit"), repeat.get("period"), repeat.get("frequency", 1)
    if repeat.get("count") == 1:
        yield say("single_dose")
    elif unit and period:
        period = f"{say.show(period)}–{say.show(repeat['periodMax'])}" if "periodMax" in repeat else period
        every = say(f"every.{unit}", period=period) if period != 1 else say(f"each.{unit}")
        yield every if times == 1 and period != 1 else say("times", times=times, every=every)
    yield from (say(f"weekday.{day}") for day in repeat.get("dayOfWeek", []))
    if when := repeat.get("when"):
        yield join(", ", [say(f"when.{code}") if say.knows(f"when.{code}") else code for code in when])
    if clocks := repeat.get("timeOfDay"):
        yield join(", ", [clock[: len("08:00")] for clock in clocks])
    if (bounds := repeat.get("boundsDuration")) and say.knows(key := f"for.{bounds.get('code')}"):
        yield say(f"{key}.one") if bounds.get("value") == 1 else say(key, count=bounds.get("value"))


def dose_in(dosage: Json) -> Json | None:
    dose: Json | None = (dosage.get("doseAndRate") or [{}])[0].get("doseQuantity")
    return dose


def describe(dosage: Json, say: Voice) -> Markdown:
    """A dosage's structured parts in words. The read-back uses this, so it says what is really stored."""
    limit = dosage.get("maxDosePerPeriod", {})
    daily = limit.get("denominator", {}).get("code") == "d" and limit["denominator"].get("value") == 1
    return join(
        ", ",
        [
            _quantity(dose_in(dosage), say),
            fhir.label(dosage.get("route")),
            *_timing(dosage.get("timing", {}).get("repeat", {}), say),
            say("as_needed") if dosage.get("asNeededBoolean") or "asNeededCodeableConcept" in dosage else "",
            say("at_most", amount=_quantity(limit.get("numerator"), say)) if daily else "",
            dosage.get("patientInstruction", ""),
        ],
    )
