"""Finding and registering patients, and who they are."""

from datetime import date
from typing import Annotated

from tucan.changes.change import Ask, Change, Refusal, patient_label
from tucan.chart import fhir
from tucan.chart.people import Fit, find_patients, fit
from tucan.language.calendar import Date
from tucan.language.phrases import read_person
from tucan.language.rules.people import PARTICLES
from tucan.language.text import fold
from tucan.language.values import Person
from tucan.language.voice import join
from tucan.models import Json
from tucan.tools.base import Result, Row, ToolContext
from tucan.tools.kit.arguments import DayPast, Practitioner, only_value, unclear, unreadable
from tucan.tools.kit.details import Address, Email, Phone, reachable, with_details
from tucan.tools.registry import Spoken, tool

PHARMACY = "http://hl7.org/fhir/StructureDefinition/patient-preferredPharmacy"
_OLDEST = 125


def _human_name(text: str, ctx: ToolContext) -> Json | Ask:
    """ "Family, Given", or else the last word with any "van der" before it is the family name."""
    family, comma, given = text.partition(",")
    words = given.split() + family.split()
    words = [w.title() if text.islower() and fold(w) not in PARTICLES else w for w in words]
    particles = (at for at, word in enumerate(words) if at and fold(word) in PARTICLES)
    split = len(given.split()) if comma else next(particles, len(words) - 1)
    if len(words) < 2 or not 0 < split < len(words) or any(map(str.isdigit, text)):
        return unreadable(text, ctx, "name")
    return {"use": "official", "family": " ".join(words[split:]), "given": words[:split]}


def _birth_date(text: str, ctx: ToolContext) -> date | Ask:
    said = only_value(text, "date birth", ctx, "on the")
    days = said.birthdays(ctx.today) if isinstance(said, Date) and said.year is not None else []
    days = [day for day in days if day.year > ctx.today.year - _OLDEST]
    if len(days) > 1:
        return unclear(ctx.say("when.ambiguous", one=days[0], other=days[1]))
    return days[0] if days else unreadable(text, ctx, "born")


def _gender(text: str, ctx: ToolContext) -> str | Ask:
    said = only_value(text, "gender title", ctx)
    gender = {"woman": "female", "man": "male", "doctor": None}.get(said, said)
    return gender or unreadable(text, ctx, "gender")


Name = Annotated[Json, Spoken(_human_name, "Given and family name")]
Born = Annotated[date, Spoken(_birth_date)]
Gender = Annotated[str, Spoken(_gender)]


@tool("Patient.read", about="clinic")
def find_patient(ctx: ToolContext, who: str) -> Result | Ask:
    """Search patients by name, birth date or number."""
    mention = read_person(who, ctx.say.language)
    if mention is None or mention.pronoun:
        return Ask("who", ctx.say("ask.patient"))
    found = find_patients(ctx.chart, mention, ctx.today)
    rows = [
        Row(join(", ", [patient_label(p, ctx.say), *fhir.address_lines(p), _standing(p, ctx)]), p)
        for p in found.people
    ]
    remark = "search.partial" if found.partial else "search.near" if rows and not found.exact else ""
    empty = ctx.say("search.none", name=who)
    return ctx.listing("patients", rows, detail=remark and ctx.say(remark), empty=empty)


def _standing(patient: Json, ctx: ToolContext) -> str:
    if fhir.is_deceased(patient):
        return ctx.say("deceased")
    return "" if patient.get("active", True) else ctx.say("inactive")


def _lookalikes(name: Json, born: date, ctx: ToolContext) -> tuple[list[Json], list[Json]]:
    """Those with this name and birth date, and those who share only some of it."""
    words = (name["given"][0], name["family"])
    same_day = [p for p in ctx.chart.patients_born(born) if p.get("active", True)]
    same = [p for p in same_day if fit(Person(words), p, ctx.today) >= Fit.SPELLING]
    alike = [p for p in same_day if any(fit(Person((word,)), p, ctx.today) for word in words)]
    namesakes = find_patients(ctx.chart, Person(words), ctx.today)
    return same, list({p["id"]: p for p in (*alike, *namesakes.people)}.values())


@tool("Patient.write", about="clinic")
def register_patient(
    ctx: ToolContext,
    name: Name,
    born: Born,
    gender: Gender | None = None,
    address: Address | None = None,
    phone: Phone | None = None,
    email: Email | None = None,
) -> Change | Refusal:
    """Register a new patient, after a check for duplicates."""
    same, alike = _lookalikes(name, born, ctx)
    if same:
        return Refusal("duplicate", ctx.say("refused.registered", patient=patient_label(same[0], ctx.say)))
    patient = ctx.new("Patient", active=True, name=[name], gender=gender, birthDate=str(born))
    patient = with_details(patient, address, phone, email)
    # Of two desks that register one person at the same moment, the second conflicts here and looks again.
    claim = ctx.guard("registration", str(born))
    details = [patient_label(patient, ctx.say), ctx.say(f"gender.{gender}") if gender else ""]
    names = join("; ", [patient_label(other, ctx.say) for other in alike[:5]])
    what = join(", ", [*details, *fhir.address_lines(patient), *reachable(patient)])
    return ctx.change("register", what, patient, claim, notes=[names and ctx.say("similar", names=names)])


def demographics(ctx: ToolContext) -> list[Row]:
    patient, say = ctx.patient, ctx.say
    age, gender = fhir.age_on(patient, ctx.today), patient.get("gender")
    languages = [fhir.label(spoken["language"]) for spoken in patient.get("communication", [])]
    facts = {
        "age": _standing(patient, ctx) if fhir.is_deceased(patient) else "" if age is None else str(age),
        "gender": say(f"gender.{gender}") if gender else "",
        "address": join(", ", fhir.address_lines(patient)),
        "phone": join(", ", reachable(patient, "phone", "sms")),
        "email": join(", ", reachable(patient, "email")),
        "language": join(", ", languages),
        "number": join(", ", [i["value"] for i in patient.get("identifier", []) if "value" in i][:3]),
        "doctor": join(", ", [ctx.name_of(doctor) for doctor in patient.get("generalPractitioner", [])]),
        "pharmacy": pharmacy_of(patient, ctx),
    }
    return [Row(join(": ", [say(f"label.{name}"), value]), patient) for name, value in facts.items() if value]


def pharmacy_of(patient: Json, ctx: ToolContext) -> str:
    return ctx.name_of(fhir.extension(patient, PHARMACY).get("valueReference"))


@tool("Patient.read")
def show_demographics(ctx: ToolContext) -> Result:
    """Age, birth date, address, phone, email, own doctor and pharmacy."""
    return ctx.listing("demographics", demographics(ctx))


@tool("Patient.write")
def update_contact_details(
    ctx: ToolContext, address: Address | None = None, phone: Phone | None = None, email: Email | None = None
) -> Change | Ask:
    """Change the patient's address, phone number or email."""
    if not (address or phone or email):
        return Ask("phone", ctx.say("ask.phone"))
    given = {
        "address": address and ", ".join(fhir.address_lines({"address": [address]})),
        "phone": phone and phone["value"],
        "email": email,
    }
    what = join("; ", [join(" ", [ctx.say(f"label.{name}"), text]) for name, text in given.items() if text])
    changed = with_details(ctx.patient, address, phone, email)
    gone = join(", ", [way for way in reachable(ctx.patient) if way not in reachable(changed)])
    return ctx.change("record", what, changed, notes=[ctx.say("replaces", old=gone)] if gone else [])


@tool("Patient.write")
def correct_identity(
    ctx: ToolContext, name: Name | None = None, born: Born | None = None, gender: Gender | None = None
) -> Change | Ask:
    """Change the patient's name, or correct their birth date or gender."""
    if not (name or born or gender):
        return Ask("name", ctx.say("ask.name"))
    former = [
        old | {"use": "old"} if old.get("use", "official") == "official" else old for old in _names(ctx)
    ]
    changes = {"name": name and [name, *former], "birthDate": born and str(born), "gender": gender}
    patient = ctx.patient | fhir.without_empty(changes)
    what = join(", ", [patient_label(patient, ctx.say), ctx.say(f"gender.{gender}") if gender else ""])
    return ctx.change("correct", what, patient)


def _names(ctx: ToolContext) -> list[Json]:
    return list(ctx.patient.get("name", []))


@tool("Patient.write")
def assign_doctor(ctx: ToolContext, practitioner: Practitioner) -> Change:
    """Set the patient's own doctor, with whom bookings are made by default."""
    what = join(" ", [ctx.say("label.doctor"), fhir.titled(practitioner)])
    return ctx.change("record", what, ctx.patient | {"generalPractitioner": [fhir.link(practitioner)]})


@tool("Patient.write")
def set_pharmacy(ctx: ToolContext, pharmacy: str) -> Change:
    """Record the patient's usual pharmacy."""
    patient = fhir.with_extension(ctx.patient, {"url": PHARMACY, "valueReference": {"display": pharmacy}})
    return ctx.change("record", join(" ", [ctx.say("label.pharmacy"), pharmacy]), patient)


@tool("Patient.write", doctors_only=True)
def record_death(ctx: ToolContext, when: DayPast) -> Change:
    """Record that the patient has died, which closes the chart to further changes."""
    patient = ctx.patient | {"deceasedDateTime": str(when), "deceasedBoolean": None}
    return ctx.change("record", ctx.say("one.death", day=when), patient)
