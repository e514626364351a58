"""The engine: `step` takes a state and an utterance, and gives the next state, its reply and its events.

It alone decides that an item, a section or the form is finished.
"""

import re
from dataclasses import dataclass, field
from datetime import datetime

from tucan.flow.form.plan import Plan, Value
from tucan.flow.form.sheet import Sheet
from tucan.flow.form.source import in_both
from tucan.flow.talk import wording
from tucan.flow.talk.addressing import all_named_by, answers_in, taken_up_by
from tucan.flow.talk.asking import put, reply
from tucan.flow.talk.moves import (
    again,
    answered,
    back,
    end,
    failed,
    hint,
    leave,
    revisit,
    takes_any_text,
)
from tucan.flow.talk.progress import Progress
from tucan.flow.talk.prompts import greeting, has_value, to_the_prompt, yes_or_no
from tucan.flow.talk.reading import (
    Rejected,
    asked_for,
    may_be_flagged,
    names_of,
    wording_of,
)
from tucan.flow.talk.state import ADDING, MOVING, State
from tucan.flow.talk.wording import say
from tucan.language.emergency import emergency_in, red_flag_in
from tucan.language.patient.choices import named_exactly
from tucan.language.patient.commands import (
    Command,
    asks_for_change,
    command_in,
    correction_in,
    denies_next_word,
)
from tucan.language.patient.words import hear, keywords, of

_RECALLING = re.compile(
    r"(?i)\b(?:forgot|vergessen)(?:[,:] | to (?:say|mention|tell)| zu (?:sagen|erwähnen)| that | I | ich )"
)


@dataclass(frozen=True)
class Advice:
    """What a model made of an utterance. Its values have been read, checked and grounded."""

    emergency: bool = False
    offer: dict[str, list[Value]] = field(default_factory=dict)
    skip: bool = False
    question: str = ""


@dataclass(frozen=True)
class NeedsModel:
    """No rule could read the utterance. Pass it to `advised`, with empty advice if there is no model."""

    progress: Progress


def begin(plan: Plan, state: State, now: datetime) -> Progress:
    progress, language = Progress(plan, state.copy(), now), state.language
    title = plan.titles[language].rstrip(".")
    purpose = in_both(plan.overlay.greeting)[language] or (title and say(language, "purpose", title=title))
    put(progress, "consent")
    progress.enter("GREETING")
    reply(progress, say(language, "hello"), purpose, say(language, "rights"), say(language, "consent"))
    return progress


def _is_emergency(progress: Progress, text: str) -> bool:
    state, slot = progress.state, progress.current
    options = [name for names in names_of(slot.item, state.language) for name in names] if slot else []
    question = (
        " . ".join(wording_of(i, state.language) for i in (*slot.item.ancestors, slot.item)) if slot else ""
    )
    flagged = progress.plan.overlay.red_flags and red_flag_in(text, progress.plan.overlay.red_flags)
    return bool(flagged or emergency_in(text, question, options))


def _obey(progress: Progress, command: Command, text: str) -> Progress | None:
    """None if the command means nothing at this prompt."""
    state = progress.state
    match command:
        case "person" | "quit":
            return end(progress, "declined" if command == "quit" and not state.admitted else command, text)
        case "repeat" | "resume":
            return again(progress, "" if state.prompt != "consent" else say(state.language, "rights"))
        case "help":
            return again(progress, hint(progress) or say(state.language, "help"))
        case "status":
            done, left = len(state.answers) + len(state.left), sum(1 for _ in progress.needs())
            return again(progress, say(state.language, "status", done=done, left=left))
        case "pause":
            state.paused = True
            reply(progress, say(state.language, "paused"))
            return progress
        case "back" if state.admitted:
            wrong = state.prompt in ("offer", "review") and yes_or_no(progress, text) is False
            return None if wrong else back(progress)
        case "skip" | "unknown" if state.path:
            return leave(progress, "skipped" if command == "skip" else "unknown")
        case "done" if state.prompt in ADDING:
            return leave(progress, "skipped")
    return None


def _command(progress: Progress, text: str) -> Command | None:
    """A command amid other words counts only where those words are no answer."""
    heard, slot, language = command_in(text), progress.current, progress.state.language
    if heard is None or (slot and named_exactly(text, names_of(slot.item, language)) is not None):
        return None
    if heard.command == "back" and asks_for_change(text) and all_named_by(progress, text):
        return None
    declines = heard.command in ("unknown", "skip")
    if heard.alone or (
        slot and declines and keywords(heard.rest) <= keywords(asked_for(progress, slot).text)
    ):
        return heard.command
    # "I forgot" is followed by what was forgotten.
    recalls = heard.command == "unknown" and _RECALLING.search(text)
    answers = slot and heard.command != "help" and answers_in(progress, text)
    if slot and (takes_any_text(progress) or recalls or answers):
        return None
    return None if heard.command == "unknown" and has_value(progress, text) else heard.command


def _reopened(progress: Progress, text: str) -> Progress | Rejected | None:
    """The earlier question that an utterance asks for, or is about without answering it."""
    opener, rest = correction_in(text)
    wish = progress.current is None or asks_for_change(text)
    named = [slot for slot in all_named_by(progress, rest) if progress.is_handled(slot)] if wish else []
    if len(named) == 1:
        return revisit(progress, named[0])
    if len({slot.item for slot in named}) == 1:
        language = progress.state.language
        return Rejected(
            say(language, "which", count=len(named), label=wording.label(named[0].item, language))
        )
    objects = opener or of(hear(text, "yesno", progress.state.language), "yes no doch reaction")
    earlier = taken_up_by(progress, text) if objects and not denies_next_word(text) else None
    return revisit(progress, earlier) if earlier else None


def _understood(progress: Progress, text: str) -> Progress | Rejected | None:
    state = progress.state
    if state.phase == "GREETING":
        return greeting(progress, text)
    if direct := to_the_prompt(progress, text):
        return direct
    opener, rest = correction_in(text)
    said = rest if state.prompt == "offer" and opener == "no" else text
    found = answers_in(progress, said)
    # Free text would take "change my weight" for its answer.
    placed = isinstance(found, Progress) and not (takes_any_text(progress) and found.taken == [state.path])
    if not placed and (reopened := _reopened(progress, text)):
        return reopened
    return answered(found, said) if isinstance(found, Progress) else found


def advised(progress: Progress, text: str, advice: Advice) -> Progress:
    state = progress.state
    if advice.emergency:
        return end(progress, "emergency", text)
    if advice.offer and state.admitted and state.prompt not in ADDING:
        tries = state.tries + 1
        put(progress, "offer", progress.current or progress.sheet.paths[next(iter(advice.offer))])
        state.offer, state.tries = advice.offer, tries
        return again(progress)
    if advice.skip and state.path:
        return leave(progress, "skipped")
    return failed(progress, text, question=advice.question if state.path else "")


def step(
    plan: Plan, state: State, text: str, now: datetime, *, stale: bool = False, sheet: Sheet | None = None
) -> Progress | NeedsModel:
    """A `stale` utterance was meant for an earlier prompt. `sheet` is the state's, if it is at hand."""
    progress = Progress(plan, state.copy(), now, _sheet=sheet)
    if state.ending != "emergency" and _is_emergency(progress, text):
        return end(progress, "emergency", text)
    if state.ending or state.phase in MOVING:
        return progress
    # "Weiter" means both "continue" and "next", and one who has paused means the first.
    progress.state.paused, progress.state.just_resumed = False, state.paused
    command = _command(progress, text)
    if stale and command not in ("person", "pause", "quit"):
        return again(progress)
    if command == "onward":
        command = "resume" if state.paused or state.just_resumed else "skip"
    if command and (obeyed := _obey(progress, command, text)):
        return obeyed
    if state.paused and takes_any_text(progress):
        return again(progress)
    found = _understood(progress, text)
    if isinstance(found, Progress):
        return found
    if found and found.alarm:
        return end(progress, "emergency", found.alarm)
    if (slot := progress.current) and may_be_flagged(progress, slot, text):
        return end(progress, "emergency", wording.with_label(slot.item, text, state.language))
    return NeedsModel(progress) if found is None else failed(progress, text, found.reason)


def step_alone(
    plan: Plan, state: State, text: str, now: datetime, *, stale: bool = False, sheet: Sheet | None = None
) -> Progress:
    """A step with no model to fall back on."""
    result = step(plan, state, text, now, stale=stale, sheet=sheet)
    return advised(result.progress, text, Advice()) if isinstance(result, NeedsModel) else result
