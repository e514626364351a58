"""Trying a form out: the engine alone, with no session, chart or model."""

from collections.abc import Sequence
from datetime import date, datetime

from tucan.flow.form.plan import Plan
from tucan.flow.talk.asking import open_next
from tucan.flow.talk.engine import begin, step_alone
from tucan.flow.talk.progress import Progress
from tucan.flow.talk.state import MOVING, State
from tucan.models import Json, Language

BORN = date(1980, 1, 1)
"""For a form that checks the birth date."""


def after(progress: Progress, text: str) -> Progress:
    """One utterance, and what the workflow would then do."""
    progress = step_alone(progress.plan, progress.state, text, progress.now, sheet=progress.sheet)
    if progress.state.phase in MOVING and not progress.state.ending:
        open_next(progress)
    return progress


def replay(plan: Plan, said: Sequence[str], language: Language, now: datetime) -> tuple[Progress, list[Json]]:
    """Where these utterances lead, and the transcript."""
    progress = begin(plan, State(language, born=BORN.isoformat()), now)
    transcript = [{"role": "assistant", "text": progress.state.say}]
    for text in said:
        if progress.state.ending:
            break
        progress = after(progress, text)
        transcript += [{"role": "user", "text": text}, {"role": "assistant", "text": progress.state.say}]
    return progress, [entry for entry in transcript if entry["text"]]
