"""Which drug is meant: one of the vocabulary, or one of those in a patient's chart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from tucan.changes.change import Ask, Refusal
from tucan.changes.grounding import question_for
from tucan.chart import fhir
from tucan.chart.errata import is_void
from tucan.chart.medications import Medication, current_medications, medication_of
from tucan.language.phrases import read
from tucan.language.terms import Drug
from tucan.language.text import fold, folded
from tucan.language.vocabulary import near_drugs
from tucan.language.voice import Markdown, Voice, join, plain
from tucan.models import Json
from tucan.safety.substances import among, atc_codes
from tucan.tools.base import Obstacle, Row, ToolContext
from tucan.tools.kit.arguments import unclear
from tucan.tools.kit.dosage import describe
from tucan.tools.registry import Spoken


@dataclass(frozen=True)
class Product:
    drug: Drug | None
    """None for a drug that the vocabulary lacks. It is stored as text."""
    name: str
    note: str = ""
    strength: str = ""
    """If it was said along with the name, as models do."""

    def concept(self, strength: str) -> Json:
        drug = self.drug
        coding = drug and drug.atc and [{"system": fhir.ATC, "code": drug.atc, "display": drug.en.lower()}]
        return fhir.without_empty({"coding": coding, "text": f"{self.name} {strength}".strip()})


def _with_salt(drug: Drug, said: str, say: Voice) -> str:
    """The vocabulary's name, unless what was said adds to it: metoprolol succinate is not the tartrate."""
    if product := next((name for name in drug.products if folded(name) == folded(said)), None):
        return f"{drug.name(say.language)} ({product})"
    adds = fold(said) not in map(fold, (drug.en, drug.de)) and fold(said).startswith(
        (fold(drug.en), fold(drug.de))
    )
    return said[0].upper() + said[1:] if adds else drug.name(say.language)


def _product(text: str, ctx: ToolContext) -> Product | Ask:
    say, phrases = ctx.say, read(text, ctx.say.language).preferring("drug")
    known: list[Drug] = phrases.values("drug")
    if len(known) == 1 and phrases.only("drug form piece amount"):
        substance = _with_salt(known[0], phrases.text("drug"), say)
        name = " ".join([substance, *(token.text for token in phrases.of("form"))])
        return Product(known[0], name, strength=phrases.text("amount"))
    if phrases.has("risky"):
        return unclear(say("dose.risky", text=text))
    if not phrases.tokens or len(known) > 1 or phrases.has("class amount frequency scheme duration"):
        return unclear(question_for("drug", say))
    near = sorted(near_drugs(text), key=lambda drug: drug.en)
    names = [drug.name(say.language) for drug in near]
    if len(near) > 1:
        return unclear(say("drug.look_alikes", text=text, names=join(", ", names)))
    if near:
        return Product(near[0], names[0], say("drug.misspelt", text=text, name=names[0]))
    return Product(None, text, say("drug.unknown", text=text))


NewDrug = Annotated[Product, Spoken(_product)]


def current_medications_of(ctx: ToolContext) -> list[Medication]:
    return current_medications(ctx.chart, ctx.patient["id"])


def all_medications_of(ctx: ToolContext) -> list[Medication]:
    """Newest first."""
    kinds = ("MedicationRequest", "MedicationStatement")
    orders = [order for kind in kinds for order in ctx.chart.search(kind, ctx.patient["id"])]
    real = (order for order in orders if not is_void(order) and not order.get("doNotPerform"))
    return [medication_of(ctx.chart, order) for order in sorted(real, key=fhir.when, reverse=True)]


def matching(medications: Sequence[Medication], said: str, say: Voice) -> list[Medication]:
    """By substance or class where the vocabulary knows the name, and else by its words."""
    phrases = read(said, say.language).preferring("drug class")
    drugs = phrases.values("drug") or near_drugs(phrases.text("person"))
    prefixes = [
        *(drug.atc for drug in drugs if drug.atc),
        *(p for c in phrases.values("class") for p in c.atc),
    ]
    words = set(folded(phrases.text("drug person")))

    def fits(medication: Medication) -> bool:
        by_name = bool(words) and words <= set(folded(medication.name))
        return by_name or among(atc_codes(medication.concepts), prefixes)

    found = list(filter(fits, medications)) if prefixes or words else list(medications)
    # "Stop ramipril 10" must not stop the 5 mg, and tells two strengths apart.
    numbers = {number for amount in phrases.values("amount") for number in amount.numbers}
    return [
        medication
        for medication in found
        if numbers
        <= {
            n
            for a in read(plain(with_dosage(medication, say)), say.language).values("amount")
            for n in a.numbers
        }
    ]


def dosage_of(medication: Medication, say: Voice) -> Markdown:
    return join("; ", list(dict.fromkeys(d.get("text") or describe(d, say) for d in medication.dosages)))


def with_dosage(medication: Medication, say: Voice) -> Markdown:
    dosage = dosage_of(medication, say)
    return say("with_dosage", product=medication.name, dosage=dosage) if dosage else say.show(medication.name)


def medication_row(medication: Medication, ctx: ToolContext) -> Row:
    say, order, day = ctx.say, medication.order, ctx.day_of(medication.order)
    status, reason = f"status.{order['status']}", order.get("statusReason")
    remarks = [
        say("from", day=day),
        ctx.name_of(order.get("requester")),
        say("source.reported") if order["resourceType"] == "MedicationStatement" else "",
        say("bold", text=say(status)) if say.knows(status) else "",
        fhir.label(reason[0] if isinstance(reason, list) else reason),
    ]
    dosage = dosage_of(medication, say)
    line = say("remarked", text=join(", ", [medication.name, dosage]), remarks=join(", ", remarks))
    facts = {"name": medication.name, "dosage": plain(dosage), "status": order["status"], "date": str(day)}
    return Row(line, order, facts | {"remarks": plain(join(", ", remarks))})


def _one_among(candidates: Callable[[str, ToolContext], list[Medication]], key: str) -> Spoken:
    def one(said: str, ctx: ToolContext) -> Medication | Obstacle:
        found = candidates(said, ctx)
        meant = matching(found, said, ctx.say)
        unnamed = not read(said, ctx.say.language).preferring("drug class").has("drug class person")
        if len(meant) == 1 and not unnamed:
            return meant[0]
        if not found:
            return Refusal("not_found", ctx.say(f"{key}.empty", text=said or "…"))
        names = join("; ", [medication.name for medication in meant or found])
        return unclear(ctx.say("drug.which" if meant else f"{key}.lacks", text=said, names=names))

    return Spoken(one, "Name or class")


def _renewable(said: str, ctx: ToolContext) -> list[Medication]:
    """What is taken, or else the last order for a course that has ended. A stopped drug needs prescribing."""
    current = current_medications_of(ctx)
    if not said or matching(current, said, ctx.say):
        return current
    latest = matching(all_medications_of(ctx), said, ctx.say)[:1]
    return [last for last in latest if last.order["status"] == "completed"] or current


def _with_status(status: str) -> Callable[[str, ToolContext], list[Medication]]:
    return lambda _, ctx: [m for m in current_medications_of(ctx) if m.order["status"] == status]


Taken = Annotated[Medication, _one_among(lambda _, ctx: current_medications_of(ctx), "taken")]
Active = Annotated[Medication, _one_among(_with_status("active"), "taken")]
Held = Annotated[Medication, _one_among(_with_status("on-hold"), "held")]
Renewable = Annotated[Medication, _one_among(_renewable, "taken")]
