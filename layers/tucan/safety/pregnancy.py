"""Whether the chart shows a pregnancy, and the drugs that are avoided in one."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from tucan.chart import fhir
from tucan.chart.observations import latest_coded
from tucan.models import Json
from tucan.safety.order import Finding, Order, day_of, is_active
from tucan.safety.rules import rules
from tucan.safety.substances import among

_STATUS = "82810-3"
_TERM, _OVERDUE = timedelta(weeks=43), timedelta(weeks=3)
# SNOMED CT, LOINC answers and ICD-10.
_PREGNANT = re.compile(r"77386006|72892002|47200007|398254007|LA15173-0|Z3[3-6A].*|Z32\.1|O(09|[1-4]\d).*")
_OVER = re.compile(r"60001007|19169002|17369002|156073000|LA26683-5|O0[0-7].*|O8[0-4].*|Z3[79].*")
_PREGNANT_WORDS = re.compile(r"\b(pregnan(t|cy)|(früh|risiko)?schwanger(schaft)?|gravidität|\d*ssw)\b", re.I)
_DENIAL = re.compile(
    r"\b(not?|nicht|keine?|history|previous|past|after|nach|z\. ?n|ausschluss|test|"
    r"prevent\w*|avoid\w*|plan\w*|verhüt\w*|verhinder\w*)\b",
    re.I,
)


def _shows(concept: Json | None) -> bool | None:
    """True for a pregnancy, False for its end or absence."""
    codes, text = fhir.codes(concept), fhir.label(concept)
    if any(map(_OVER.fullmatch, codes)):
        return False
    if any(map(_PREGNANT.fullmatch, codes)) or (_PREGNANT_WORDS.search(text) and not _DENIAL.search(text)):
        return True
    return None


def _evidence(order: Order) -> Iterator[tuple[date, bool]]:
    """What the chart says for and against, by day. What is undated speaks for a pregnancy, never against."""
    if status := latest_coded(order.chart, order.patient["id"], [_STATUS]):
        shown = _shows(status.get("valueCodeableConcept") or {"text": status.get("valueString")})
        if (shown := status.get("valueBoolean", shown)) is not None:
            yield day_of(status) or (order.today if shown else date.min), shown
    if any(_shows({"text": remark}) for remark in order.remarks):
        yield order.today, True
    due = order.latest("Due date") or {}
    if "valueDateTime" in due and fhir.instant(due["valueDateTime"]).date() >= order.today - _OVERDUE:
        yield day_of(due) or order.today, True
    for condition in order.conditions:
        shown = _shows(condition.get("code"))
        if shown is False:
            yield day_of(condition) or date.min, False
        elif shown and is_active(condition):
            yield day_of(condition) or order.today, True
        elif shown and "abatementDateTime" in condition and _is_pregnancy_itself(condition):
            yield fhir.instant(condition["abatementDateTime"]).date(), False


def _is_pregnancy_itself(condition: Json) -> bool:
    """A complication, such as sickness or bleeding, can end while the pregnancy goes on."""
    return any(re.fullmatch(r"77386006|72892002|Z3[34].*", code) for code in fhir.codes(condition["code"]))


def _is_pregnant(order: Order) -> bool:
    day, pregnant = max(_evidence(order), default=(date.min, False))
    return pregnant and day > order.today - _TERM


def pregnancy_findings(order: Order) -> Iterator[Finding]:
    known, codes = rules().pregnancy, order.product.codes
    if not _is_pregnant(order):
        return
    limited = [
        (taken, known.limited[taken.drug.en]) for taken in order.exposures if taken.drug.en in known.limited
    ]
    if among(codes, known.avoided) or any(taken.day > most for taken, most in limited):
        yield order.alert("pregnancy", "pregnancy")
    elif not limited and not (
        order.product.drugs and all(among([drug.atc], known.usual) for drug in order.product.drugs)
    ):
        yield order.say("check.no_pregnancy_rule")
