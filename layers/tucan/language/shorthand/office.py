"""Frames for patients' details, tasks, messages, forms and undo."""

from dataclasses import replace
from itertools import pairwise

from tucan.language.phrases import Phrases
from tucan.language.shorthand.directory import Directory
from tucan.language.shorthand.frames import Frame, is_stated, one
from tucan.language.tokens import Token, joined
from tucan.models import Json

_SETTING = "change record enter put new is has for of with onto on to"
_WRITING = "record enter arrange write send put new for of onto to over at about"
_FORM_WORDS = 4


def _task_details(text: Phrases, people: Directory) -> Json | None:
    """The day, owner and urgency that a task's own words give. None if they give two days."""
    pairs = list(pairwise([Token("start", None, ""), *text.tokens]))
    days = [
        (b, day) for b, day in pairs if day.kind in ("day", "date") and not b.can_be("of", "from", "since")
    ]
    # "After Thursday" and "not before Thursday" set no deadline.
    if any(
        b.can_be("after") or b.value == "after" or (b.can_be("edge") and text.has("negation"))
        for b, _ in days
    ):
        days = []
    due = [day for before, day in days if before.can_be("until", "by")] or [day for _, day in days]
    if len(due) > 1:
        return None
    # "Katrin to call her" and "Frau Lindner soll…", but not "Dr Neumann anrufen".
    first, second = [*text.tokens, None, None][:2]
    named = first and second and first.kind == "person" and second.can_be("to", "hedge", "comma", "colon")
    details = {
        "due": joined(due),
        "owner": first.text if first and named and people.is_staff(first.value) else "",
        "urgency": "" if text.has("negation") else text.preferring("urgent").text("urgent"),
    }
    return {name: value for name, value in details.items() if value}


def _with_newcomer(line: Phrases) -> Phrases:
    """The name is nobody's yet, and a birth date has joined it."""
    tokens: list[Token] = []
    for token in line.tokens:
        if token.kind != "person" or not token.value.words:
            tokens.append(token)
            continue
        name = " ".join(token.value.words)
        title, found, born = token.text.partition(name)
        titled = token.value.titles - {"doctor", "patient"}
        parts = [("gender", title.strip() if titled else ""), ("name", name), ("date", born.strip(", "))]
        first, last = token.value.words[0], token.value.words[-1]
        trails = first.istitle() and (last.islower() or (last.isupper() and len(token.value.words) > 2))
        is_a_name = found and not trails  # "Tom Weber privat"
        tokens += [Token(kind, None, text) for kind, text in parts if text] if is_a_name else [token]
    return replace(line, tokens=tuple(tokens))


def _with_form_name(line: Phrases) -> Phrases:
    """A clinic names its own forms, so all between "the" and "form" is a name."""
    kinds = [token.kind for token in line.tokens]
    end = kinds.index("questionnaire") + 1 if "questionnaire" in kinds else 0
    start = max((at + 1 for at in range(end) if kinds[at] in ("the", "a")), default=end)
    name = line.tokens[start:end]
    if not 1 < len(name) <= _FORM_WORDS or any(
        t.can_be("negation", "hedge", "other", "for", "and") for t in name
    ):
        return line
    return replace(
        line, tokens=(*line.tokens[:start], Token("questionnaire", None, joined(name)), *line.tokens[end:])
    )


FRAMES = [
    Frame("undo-last-change", "undo", allows="last it change note arrange", patient=False),
    Frame(
        "register-patient",
        "register name",
        {
            "name": one("name"),
            "born": one("date"),
            "gender": one("gender"),
            "phone": "phone digits",
            "email": one("mailbox"),
        },
        "record enter arrange new patient email as",
        patient=False,
        single=("digits",),
        prepare=_with_newcomer,
    ),
    Frame(
        "update-contact-details",
        "digits|mailbox phone|email|number",
        {"phone": "phone digits", "email": one("mailbox")},
        f"{_SETTING} email number address and",
        single=("digits",),
        holds=lambda line: is_stated(line) and line.has("digits") == line.has("phone number"),
    ),
    Frame("update-contact-details", "address|moved", allows=_SETTING, dictated="address", holds=is_stated),
    Frame(
        "create-task",
        "task|remind|delegate",
        {"owner": one("staff desk"), "due": one("day date"), "urgency": "urgent"},
        f"{_WRITING} as it until by on",
        by_staff=True,
        holds=lambda line: line.has("task staff desk"),
        dictated="text",
        details=_task_details,
    ),
    Frame("complete-task", "task done", allows="mark as for of", dictated="which"),
    Frame("message-staff", "message staff|desk", {"to": one("staff desk")}, _WRITING, dictated="text"),
    Frame("message-patient", "message person|pronoun", allows=_WRITING, dictated="text"),
    Frame("start-form", "start|send questionnaire", allows="for to with", dictated="form"),
    Frame(
        "start-form",
        "start|send questionnaire",
        {"form": one("questionnaire")},
        "for to with on",
        prepare=_with_form_name,
    ),
    Frame("accept-form", "accept questionnaire", {"which": one("questionnaire")}, "for of"),
    Frame("add-charge", "charge", allows="record enter for of", dictated="service"),
]
