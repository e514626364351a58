"""Frames that only ask. The more specific come first."""

from dataclasses import replace

from tucan.language.phrases import WHEN, Phrases
from tucan.language.shorthand.frames import (
    Frame,
    Slot,
    asking,
    is_ahead,
    is_asked,
    is_open_ended,
    listed,
    one,
)

_TESTS = {"tests": listed("measure panel")}
_SERIES: dict[str, Slot] = {**_TESTS, "count": one("few"), "period": one("period day")}
_PERIOD = {"period": one("period day")}
_DRUG = {"drug": one("drug class")}
_ON_DRUGS = "medications piece dose taking form often still span"
_DIARY: dict[str, Slot | str] = {"when": f"{WHEN} period", "practitioner": one("staff")}
_ONE_TIME = ("day date period", "clock", "part")


def _with_one_note(line: Phrases) -> Phrases:
    """ "The last note" is one."""
    counted = line.has("few") or not line.has("note")
    return (
        line
        if counted
        else replace(line, tokens=(*line.tokens, replace(line.of("note")[0], kind="few", text="1")))
    )


def _list(tool: str, needs: str, allows: str = "", *, dated: bool = False, patient: bool = True) -> Frame:
    return asking(tool, needs, _PERIOD if dated else {}, allows=f"open all {allows}", patient=patient)


def _asked(tool: str, needs: str, allows: str, entry: str, *, dated: bool = False) -> Frame:
    """With a phrase of the kinds `entry`, the line has to be a question."""
    frame = _list(tool, needs, f"{allows} {entry}", dated=dated)
    return replace(frame, holds=lambda line: is_asked(line) or line.has("last") or not line.has(entry))


def _diary(tool: str, needs: str, allows: str) -> Frame:
    return asking(tool, needs, _DIARY, allows=allows, patient=False, single=_ONE_TIME, by_staff=True)


def _is_only(name: str) -> object:
    return lambda line: [measure.en for measure in line.values("measure")] == [name]


FRAMES = [
    _list("list-vitals", "vitals"),
    asking("result-average", "average measure|panel", _SERIES, allows="trend all"),
    asking("result-trend", "trend|all measure|panel", _SERIES, allows="doing"),
    asking("result-trend", "last few measure|panel", _SERIES, allows="times"),
    asking(
        "result-trend",
        "period measure|panel",
        _SERIES,
        allows="doing",
        holds=lambda line: not line.has("last"),
    ),
    asking("calculate-bmi", "measure", allows="calculate", holds=_is_only("BMI")),
    asking("calculate-egfr", "calculate measure", holds=_is_only("eGFR")),
    asking("latest-result", "measure dated date|day", _TESTS | {"period": one("date day")}),
    asking(
        "latest-result",
        "measure|panel",
        _TESTS | _PERIOD,
        allows="doing labs high done visit",
        holds=lambda line: not is_ahead(line),
    ),
    asking("abnormal-results", "abnormal", _PERIOD, allows="labs all"),
    asking("unreviewed-results", "unreviewed|new results|labs", _PERIOD),
    _list("recent-labs", "labs", "doing", dated=True),
    _asked(
        "list-allergies", "allergies|allergic|tolerates", "anything taking medications", "drug class allergen"
    ),
    asking(
        "medication-history",
        "had|stopped|period|past|history|last drug|class|medications|prescribed",
        {**_DRUG, **_PERIOD, "status": one("stopped")},
        allows=f"{_ON_DRUGS} prescribe all",
    ),
    asking(
        "list-medications", "drug|class show|question|taking|dose|is", _DRUG, allows=f"{_ON_DRUGS} anything"
    ),
    asking("list-medications", "medications|piece", allows=f"{_ON_DRUGS} all"),
    asking("list-medications", "show taking|on person|pronoun", allows="anything still all"),
    _list("list-past-problems", "past|resolved problems", dated=True),
    _list("list-problems", "problems|diagnose", "qualifier"),
    asking("list-problems", "show|question diagnosis person|pronoun"),
    _asked("list-family-history", "family_history", "", "diagnosis"),
    _asked("list-social-history", "social_history|habit", "still", "habit"),
    _asked("list-immunisations", "immunisations|vaccine", "", "vaccine", dated=True),
    _list("list-procedures", "procedures", "past", dated=True),
    _list("list-care-plans", "care_plan"),
    _list("list-goals", "goal"),
    _list("list-orders", "orders|outstanding", "labs still"),
    _list("list-unsigned-notes", "unsigned", "notes note"),
    replace(
        _list("list-letters", "letters|sick_note", dated=True),
        holds=lambda line: not is_open_ended(line),
    ),
    asking(
        "search-notes",
        "notes|note|wrote diagnosis|indication|drug|site|study",
        {"words": Slot("indication diagnosis drug site study", "meaning")},
        allows="search mentions",
    ),
    asking(
        "list-clinical-notes",
        "notes|note|wrote",
        {"count": one("few"), **_PERIOD},
        allows="all visit",
        prepare=_with_one_note,
        holds=lambda line: line.has("notes last show period"),
    ),
    _list("pre-visit-brief", "brief"),
    _list("patient-summary", "summary"),
    _list("list-contacts", "contacts", "phone number email name reach who"),
    _list("list-contacts", "relative phone|number|email|name|reach|who"),
    _list("list-coverage", "coverage", "number"),
    _list("list-consents", "consents"),
    _list("list-flags", "flags"),
    _list("list-charges", "charges", "visit", dated=True),
    _list("show-demographics", "address|phone|email|age|born|number|demographics|pharmacy|reach"),
    asking(
        "waiting-room",
        "waiting_room|waiting",
        {"practitioner": one("staff")},
        allows="who still patient",
        patient=False,
    ),
    _list("show-waiting-list", "waiting_list", "who", patient=False),
    asking("list-recalls", "recall", {"until": one("day date")}, allows="who due open until", patient=False),
    asking("list-holidays", "holidays", {"when": one("day date")}, allows="next", patient=False),
    _list("list-absences", "absent", "who staff", patient=False),
    _list("list-staff", "staff_list|works", "who staff", patient=False),
    asking(
        "list-tasks",
        "tasks",
        {"owner": one("staff desk")},
        allows="open all outstanding",
        patient=False,
        by_staff=True,
    ),
    _list("list-patient-tasks", "tasks", "outstanding"),
    asking("list-messages", "messages", _PERIOD, allows="new staff", patient=False, by_staff=True),
    _list("list-patient-messages", "messages", dated=True),
    replace(
        _diary("find-slots", "slots|free|earliest", "appointment appointments can next anything still"),
        holds=lambda line: not line.has("last"),
    ),
    _diary(
        "day-list",
        "who|diary|how_many",
        "seeing coming booked appointment appointments patient still all next",
    ),
    _diary("day-list", "appointments|patient day|date|staff", "all still booked"),
    _list("past-appointments", "last|past|had appointment|appointments|visit|here", "seeing", dated=True),
    _list("list-visits", "visits", dated=True),
    asking(
        "list-appointments",
        "appointments|coming|booked",
        allows="next again all anything still appointment day",
    ),
    asking(
        "list-appointments",
        "appointment show|question|next|pronoun",
        allows="again all still day clock reason",
    ),
    asking("list-appointments", "show next person|pronoun", allows="seeing"),
    asking(
        "find-patient",
        "search person",
        {"who": "person date"},
        allows="patient",
        single=("person",),
        patient=False,
    ),
]
