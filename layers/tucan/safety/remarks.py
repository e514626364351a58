"""A danger that the prescriber names in the same line, and that the chart may not have yet."""

from collections.abc import Iterator

from tucan.language.patterns import any_of, flattened
from tucan.safety.order import Finding, Order
from tucan.safety.rules import rules
from tucan.safety.substances import among


def _says(order: Order, *cues: str) -> bool:
    patterns = [any_of(rules().remarks[cue]) for cue in cues]
    return any(all(pattern.search(flattened(remark)) for pattern in patterns) for remark in order.remarks)


def remark_findings(order: Order) -> Iterator[Finding]:
    if _says(order, "reaction", "on_it"):
        yield order.alert("allergy", "said_reaction")
    limited = any(among(order.product.codes, rule.drugs) for rule in rules().kidneys)
    # With no "he has", a kidney disease is what the drug is for.
    if limited and not order.product.local and _says(order, "kidneys", "patient"):
        yield order.alert("renal", "said_kidneys")
