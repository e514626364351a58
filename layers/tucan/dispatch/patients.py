"""Who a step is about. Code decides from the user's words; a model's opinion can only make it ask."""

from dataclasses import dataclass
from datetime import date

from tucan.changes.change import Ask, Refusal, patient_label
from tucan.chart import fhir
from tucan.chart.interface import read_one
from tucan.chart.people import Fit, find_patients, fit, name_words_in, title_fits
from tucan.dispatch.plan import Request, Subject
from tucan.dispatch.run import Run
from tucan.language.phrases import read_person
from tucan.language.text import folded, words_of
from tucan.language.values import Person
from tucan.language.voice import Markdown, plain
from tucan.models import Json, Language
from tucan.questions import Candidate, ClarifyCandidate

MAX_CANDIDATES = 10


@dataclass(frozen=True)
class Identified:
    patient: Json
    doubt: Markdown | None = None
    """Why a write for this patient needs confirming."""


def subject_named(text: str, language: Language) -> Subject:
    """From the user's own words for the patient."""
    mention = read_person(text, language) if text else None
    return Subject(mention=mention, unclear=bool(text) and mention is None)


def subject_commanded(text: str, request: Request, language: Language, *, open_to_any: bool) -> Subject:
    """For shorthand. If only its free text names somebody, that is who a task is about, but not a note."""
    subject = subject_named(text, language)
    if not request.mentions or (subject.mention and not subject.mention.pronoun):
        return subject
    if open_to_any and len(request.mentions) == 1:
        return Subject(mention=request.mentions[0], inferred=True)
    return Subject(unclear=True)


def _words(person: Person) -> set[str]:
    return set(folded(" ".join([*name_words_in(person), person.number or ""])))


def subject_proposed(text: str, request: Request, language: Language) -> Subject:
    """From the mentions in the request, with a model's `patient` argument to tell several apart."""
    named = subject_named(text, language)
    proposed, mentions = named.mention, list(request.mentions)
    # A small model fills the argument with anything. What is no name and holds none names nobody.
    if named.unclear and any(word.istitle() for word in words_of(text)):
        return named
    if proposed and (words := _words(proposed)):
        shared = [len(words & _words(mention)) for mention in mentions]
        if any(shared):
            mentions = [
                mention for mention, count in zip(mentions, shared, strict=True) if count == max(shared)
            ]
        elif words <= set(folded(request.text)):
            mentions = [Person(words=proposed.words, number=proposed.number)]
    return Subject(mention=next(iter(mentions), None), unclear=len(mentions) > 1, proposed=proposed)


def _search(mention: Person, run: Run, today: date, *, confirms: bool) -> Identified | Ask | ClarifyCandidate:
    say, name = run.say, " ".join(mention.words) or mention.number or ""
    found = find_patients(run.chart, mention, today)
    if found.partial or len(found.people) > MAX_CANDIDATES:
        return Ask("patient", say("patient.too_many", name=name))
    if not found.people:
        return Ask(
            "patient", say("patient.not_found_born" if mention.born else "patient.not_found", name=name)
        )
    first, *others = found.people
    if found.exact and not others:
        # In "home bp 130/80", one bare word is a name only by chance.
        by_chance = not mention.certain and len(mention.words) == 1 and first["id"] != run.session.patient_id
        return Identified(first, say("doubt.closest", name=name) if by_chance else None)
    if confirms and not others and title_fits(mention, first, today):
        return Identified(first, say("doubt.closest", name=name))
    candidates = (Candidate(id=p["id"], label=plain(patient_label(p, say))) for p in found.people)
    question = say("patient.which" if found.exact else "patient.near", name=name)
    return ClarifyCandidate(question=plain(question), candidates=tuple(candidates))


def _find(subject: Subject, run: Run, today: date, *, confirms: bool) -> Identified | Ask | ClarifyCandidate:
    mention = subject.mention
    if subject.chosen and (chosen := read_one(run.chart, f"Patient/{subject.chosen}")):
        return Identified(chosen)
    if mention and not mention.pronoun and not subject.unclear:
        return _search(mention, run, today, confirms=confirms)
    if subject.unclear or run.open_patient is None:
        return Ask("patient", run.say("ask.patient"))
    fits = mention is None or title_fits(mention, run.open_patient, today)
    return Identified(
        run.open_patient, None if fits and not subject.after_another else run.say("doubt.pronoun")
    )


def _themselves(subject: Subject, run: Run, today: date) -> Identified | Refusal:
    """A patient's session never searches, so it cannot even learn who else exists."""
    own = run.open_patient
    named = [p for p in (subject.mention, subject.proposed) if p and p.pronoun != "self"]
    if own is None or subject.unclear or any(fit(person, own, today) < Fit.SPELLING for person in named):
        return Refusal("permission_denied", run.say("refused.own_record"))
    return Identified(own)


def identify(
    subject: Subject, run: Run, today: date, *, confirms: bool
) -> Identified | Ask | ClarifyCandidate | Refusal:
    """`confirms` says that a read-back will follow, which can settle a lone near match."""
    own = run.turn.who.patient
    found = _themselves(subject, run, today) if own else _find(subject, run, today, confirms=confirms)
    if isinstance(found, Identified) and found.patient["id"] in run.clinic.restricted:
        return Refusal("restricted", run.say("fail.restricted"))
    if own or not isinstance(found, Identified):
        return found
    if subject.proposed and not subject.chosen and fit(subject.proposed, found.patient, today) == Fit.NONE:
        return Ask("patient", run.say("ask.patient"))
    if subject.inferred and not subject.chosen:
        return Identified(found.patient, run.say("doubt.in_text"))
    if run.session.patient_id not in (None, found.patient["id"]):
        return Identified(found.patient, found.doubt or run.say("doubt.other_chart"))
    return found


def names_nobody(subject: Subject, run: Run) -> bool:
    vague = subject.mention is None or subject.mention.pronoun == "self"
    return vague and not (subject.unclear or subject.chosen or subject.proposed or run.session.patient_id)


def words_for(patient: Json, run: Run) -> str | None:
    """How a follow-up command names this patient, or None for the open chart."""
    if patient["id"] == run.session.patient_id:
        return None
    return plain(patient_label(patient, run.say)) if fhir.birth_date(patient) else fhir.full_name(patient)
