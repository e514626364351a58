"""A compiled form."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from tucan.flow.form.source import FieldOverlay, ItemType, Operator, Overlay, SectionOverlay, Texts
from tucan.models import Json, Language

TODAY = "today"
"""As a limit: the day on which the question is answered."""
MAX_REPEATS = 50

Value = Json
"""One answer as FHIR writes it: `{"valueInteger": 3}`."""


class Option(NamedTuple):
    value: Value
    texts: Texts
    weight: Decimal | None = None
    exclusive: bool = False
    selected: bool = False


class Condition(NamedTuple):
    question: "Item"
    operator: Operator
    value: Any


class Step(NamedTuple):
    """A piece of FHIRPath, and the item that is its focus. None is the whole response."""

    name: str
    text: str
    owner: "Item | None"


@dataclass(frozen=True, eq=False)
class Expression:
    steps: tuple[Step, ...]
    """The variables that it needs, then the expression itself."""
    reads: tuple["Item", ...] | None
    """The only items whose answers it can see, or None if that cannot be told."""
    variables: frozenset[str]
    """The environment's variables that it uses."""


class Constraint(NamedTuple):
    expression: Expression
    human: str


class Extract(NamedTuple):
    """How an answer becomes an Observation."""

    fixed: Json
    unit: Json | None = None
    value: Expression | None = None
    component: bool = False


@dataclass
class Limits:
    low: Any = None
    high: Any = None
    shortest: int = 0
    longest: int | None = None
    places: int | None = None
    pattern: str | None = None
    fewest: int = 0
    most: int = MAX_REPEATS
    constraints: list[Constraint] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Item:
    id: str
    type: ItemType
    index: int
    place: str
    parent: "Item | None"
    labels: Texts
    overlay: FieldOverlay
    required: bool = False
    repeats: bool = False
    silent: bool = False
    """Never asked: hidden, read-only or computed."""
    hidden: bool = False
    section: int = 0
    children: list["Item"] = field(default_factory=list)
    codes: list[Json] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    units: list[Json] = field(default_factory=list)
    """As Codings, the usual one first."""
    limits: Limits = field(default_factory=Limits)
    help: Texts = field(default_factory=dict)
    initial: list[Value] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    any_condition: bool = False
    enabled_by: Expression | None = None
    calculated_by: Expression | None = None
    sums: list["Item"] = field(default_factory=list)
    """For a total score that has no expression."""
    prefilled_by: Expression | None = None
    observed_within: int | None = None
    """Days. An Observation with the item's code, no older than this, is offered as the answer."""
    extract: Extract | None = None
    red_flags: list[Condition] = field(default_factory=list)

    @cached_property
    def is_question(self) -> bool:
        return self.type not in ("group", "display")

    @cached_property
    def is_sayable(self) -> bool:
        if self.type in ("attachment", "reference", "choice"):
            return bool(self.options) and not self.silent
        return self.is_question and not self.silent

    @cached_property
    def ancestors(self) -> tuple["Item", ...]:
        """Outermost first."""
        return (*self.parent.ancestors, self.parent) if self.parent else ()

    @cached_property
    def repeaters(self) -> tuple["Item", ...]:
        return tuple(ancestor for ancestor in self.ancestors if ancestor.repeats)

    @property
    def unit(self) -> str | None:
        return (self.units[0].get("code") or self.units[0].get("display")) if self.units else None

    def prompt(self, language: Language) -> str:
        wording = self.overlay.prompt
        return (wording.get(language) if isinstance(wording, dict) else wording) or self.labels[language]


class Section(NamedTuple):
    id: str
    overlay: SectionOverlay


@dataclass(frozen=True, eq=False)
class Plan:
    questionnaire: Json
    overlay: Overlay
    titles: Texts
    canonical: str | None
    items: dict[str, Item]
    """In the form's order."""
    top: tuple[Item, ...]
    order: tuple[Item, ...]
    """Each item after those that it depends on."""
    inert: frozenset[Item]
    """The items on which nothing depends."""
    sections: tuple[Section, ...]
    notes: tuple[str, ...]
    """What the form asks for and Tucan does not do."""
    variables: frozenset[str]
    """The environment's variables that its expressions use while it is being answered."""
