"""What a stage can decide. The state machine routes on `kind` and, for `Ok`, on `fact`."""

from typing import Annotated, Literal

from pydantic import Field

from tucan.models import Model
from tucan.questions import Decision, Question

Fact = Literal[
    "none",
    "may-be-answer",
    "resumed",
    "replied",
    "rephrasable",
    "needs-model",
    "needs-results",
    "open-question",
    "wants-follow-ups",
]


class Ok(Model):
    kind: Literal["ok"] = "ok"
    fact: Fact = "none"


class Gap(Model):
    """Where an answer goes: an argument of a step."""

    step: str
    field: str
    index: int | None = None
    about: str = ""
    adds: bool = False


class Suspend(Model):
    kind: Literal["suspend"] = "suspend"
    question: Question
    gap: Gap | None = None
    held: Decision | None = None
    """A yes, a no or typed text that could answer several questions. This one asks which."""


class Fail(Model):
    kind: Literal["fail"] = "fail"
    code: str
    text: str


class Replan(Model):
    kind: Literal["replan"] = "replan"
    feedback: str
    """For the model."""
    otherwise: Fail
    """How the turn ends if no replan is left."""


class Escalate(Model):
    kind: Literal["escalate"] = "escalate"
    urgent: bool = False


Transition = Ok | Suspend | Replan | Escalate | Fail
Ending = Annotated[Suspend | Escalate | Fail, Field(discriminator="kind")]
