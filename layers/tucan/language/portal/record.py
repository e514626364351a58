"""What a patient's message wants of their record: a repeat prescription, a list, or medical advice."""

from collections.abc import Iterator

from tucan.language.portal.clauses import Clause, Letter
from tucan.language.shorthand import Command
from tucan.language.vocabulary import near_drugs

_LISTS = {
    "allergies": "list-allergies",
    "forms": "list-assigned-forms",
    "messages": "list-messages",
    "documents": "released-documents",
}


def _drugs(clause: Clause) -> list[str]:
    """Each with the strength that follows it. A misspelt name counts if it can only be one drug."""
    found: list[str] = []
    for token in clause.phrases.preferring("drug class").tokens:
        near = [near_drugs(word) for word in token.value.words] if token.kind == "person" else []
        if token.kind in ("drug", "class"):
            found.append(token.text)
        elif token.kind == "amount" and token.value.unit == "mg" and found:
            found[-1] += f" {token.text}"
        found += [drug.en for drugs in near if len(drugs) == 1 for drug in drugs]
    return found


def _wants_a_change(clause: Clause) -> bool:
    """ "No more metformin", or "ramipril 10 mg instead"."""
    ends = clause.has("no_more") and not clause.has("having")
    return bool(_drugs(clause)) and (ends or clause.has("instead instead_of"))


def _wants_more(clause: Clause) -> bool:
    if _wants_a_change(clause) or (clause.has("enough") and not clause.has("running_out")):
        return False
    supply = bool(_drugs(clause)) or clause.has("medication")
    lacking = clause.has("running_out") and (supply or not clause.has("appointment symptom"))
    complains = clause.has("symptom") or clause.phrases.has("diagnosis") or len(clause.strange_words) > 1
    needs = supply and clause.has("want more") and not (complains or clause.has("show taking"))
    ordering = clause.has("repeat") and not clause.has("results appointment")
    scripted = clause.has("prescription") and (clause.has("want a_new more") or bool(_drugs(clause)))
    ordering |= not clause.without("a_prescription").strip(" ,")
    asked = lacking or needs or ordering or (scripted and not clause.has("show"))
    return asked and not (clause.is_denied or clause.has("advice cancel progress"))


def _is_a_shopping_list(letter: Letter) -> bool:
    """ "Metformin 1000 and ramipril 5, please"."""
    listed = (_drugs(c) and c.phrases.only("drug class amount pack repeats a the") for c in letter.clauses)
    return all(listed)


def _repeat(letter: Letter) -> list[Command]:
    about = list(letter.clauses if _is_a_shopping_list(letter) else filter(_wants_more, letter.clauses))
    named = any(_drugs(c) or c.has("medication prescription repeat") for c in letter.clauses)
    if not (about and named):
        return []
    others = (
        c for c in letter.clauses if c.is_denied or c.has("enough advice symptom") or _wants_a_change(c)
    )
    aside = [c for c in others if c not in about]
    kept = [c for c in letter.clauses if c not in aside]
    drugs = list(dict.fromkeys(drug for clause in kept for drug in _drugs(clause)))
    # "More of my Xultophy": the tool knows the patient's own drugs by name.
    unknown = " ".join(word for clause in about for word in clause.strange_words)
    everything = any(clause.has("all") for clause in about)
    vague = ["all"] if everything else [unknown] if unknown else []
    return [letter.command("ask-for-repeat", about, drugs=drugs or vague)]


def _says_more_than_a_list(clause: Clause) -> bool:
    """Of a drug or a test: "what does eGFR stand for", "I took two ramipril", "is 7.2 a good HbA1c"."""
    if clause.has("results bloods progress") or _wants_more(clause) or clause.is_denied:
        return False
    named = _drugs(clause) or clause.phrases.has("measure panel reading")
    valued = clause.phrases.has("reading") or any(
        not amount.unit for amount in clause.phrases.values("amount")
    )
    if named and valued:
        return clause.has("mine when") or bool(clause.strange_words)
    spare = 0 if named and not clause.has("show") else 1
    return bool(named or clause.has("medication")) and len(clause.strange_words) > spare


def _is_medical(clause: Clause) -> bool:
    complains = clause.has("symptom") or clause.phrases.has("diagnosis")
    listed = clause.has("results documents forms allergies repeat")
    return (
        (clause.has("advice", outside="taking") or clause.has("why") or _wants_a_change(clause))
        or (complains and not listed)
        or _says_more_than_a_list(clause)
    )


def _lists(letter: Letter, clause: Clause) -> Iterator[Command]:
    drugs, tests = _drugs(clause), [token.text for token in clause.phrases.of("measure panel")]
    if clause.has("progress") and clause.has("prescription repeat"):
        yield letter.command("list-repeat-requests", [clause])
    elif named := [tool for cue, tool in _LISTS.items() if clause.has(cue, outside="results")]:
        yield letter.command(named[0], [clause])
    elif clause.has("medication prescription taking") or (
        drugs and (clause.has("show") or "?" in letter.text)
    ):
        yield letter.command("list-medications", [clause], drug=drugs[0] if len(drugs) == 1 else "")
    elif (tests and not clause.phrases.has("amount")) or clause.has("results bloods"):
        yield letter.command("released-results", [clause], tests=[] if clause.has("bloods") else tests)


def commands(letter: Letter, *, about_a_visit: bool) -> list[Command]:
    """Beside an appointment, a complaint or a result is only what it is for."""
    if any(clause.has("staff_only") for clause in letter.clauses):
        return []
    repeat = _repeat(letter)
    free = [
        c for c in letter.clauses if not (about_a_visit and c.has("appointment come_in book cancel move"))
    ]
    # In "I need more insulin, my diabetes pens are empty", the rest only explains the request.
    medical = [
        c
        for c in free
        if _is_medical(c)
        and (c.has("advice symptom") or _wants_a_change(c) or not (repeat or letter.speaks_of_another(c)))
    ]
    if (medical or letter.having("to_practice running_late")) and not about_a_visit:
        # It is the sender's own question, even if it is about their child.
        return [*repeat, letter.command("ask-the-practice", [], text=letter.text)]
    if repeat:
        return repeat
    asking = (c for c in free if not (c.has("cancel thanks") or (c.is_denied and c.has("want more repeat"))))
    found = [
        command for c in asking if not about_a_visit or c.has("show mine") for command in _lists(letter, c)
    ]
    return list({repr(command): command for command in found}.values())
