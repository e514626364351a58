"""A request as it was understood, and the stored plan of tool calls that serves it."""

from typing import Literal

from tucan.agents.intents import Purpose
from tucan.agents.prompts import Context
from tucan.changes.consent import Consent
from tucan.language.values import Person
from tucan.models import Json, Model

MAX_STEPS = 8


class Call(Model):
    tool: str
    args: Json


class Request(Model):
    text: str
    commands: tuple[Call, ...] = ()
    """What shorthand made of it."""
    rephrased: str | None = None
    """A model's terser wording, if one was asked for."""
    mentions: tuple[Person, ...] = ()
    """The patients that the text names, found by code. For shorthand, those in its free text."""
    unknown: str = ""
    """The words that kept shorthand from reading it, if those were all that did."""
    purpose: Purpose = Purpose()
    context: Context = Context()


class Subject(Model):
    """Who a step is about. With nothing set, that is the open chart."""

    mention: Person | None = None
    chosen: str | None = None
    """The id of the patient whom the user picked."""
    unclear: bool = False
    inferred: bool = False
    """The mention is in dictated text, which need not be about them."""
    after_another: bool = False
    """The request before was about another patient, who could still be meant."""
    proposed: Person | None = None
    """Whom a model named. It can only veto: if this is somebody else, the user is asked."""


class Step(Call):
    id: str
    subject: Subject = Subject()
    state: Literal["pending", "running", "done"] = "pending"
    text: str = ""
    shown: bool = False
    """The reply of an earlier turn had this result."""
    written: tuple[str, ...] = ()
    printout: str | None = None
    named: str | None = None
    """Words that name the step's patient, if that is not the open chart."""


class Plan(Model):
    origin: str
    """The turn that made it. Ids derive from this, so they hold across suspensions."""
    consent: Consent
    by_model: bool = False
    steps: tuple[Step, ...] = ()
    needs_results: bool = False
    """The model has more to plan. Writes wait, so that one request gets one confirmation."""
    rounds: int = 0
    search: str = ""
    """What the model last asked `find-tools` for."""

    def step(self, step_id: str) -> Step:
        return next(step for step in self.steps if step.id == step_id)

    def with_step(self, changed: Step) -> "Plan":
        return self.but(steps=tuple(changed if step.id == changed.id else step for step in self.steps))

    @property
    def unfinished(self) -> list[Step]:
        return [step for step in self.steps if step.state != "done"]
