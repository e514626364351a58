"""Yes and no, also where they are only implied: "not for three years", "only at weekends"."""

from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile, zip_longest
from typing import Any

from tucan.language.grammar import Pass, Rule
from tucan.language.patient.words import Asked, cues_in, hear, keywords, of
from tucan.language.text import fold, folded
from tucan.language.tokens import Token, joined, scan
from tucan.language.vocabulary import lexicon


def _particles(tokens: list[Token]) -> list[Token]:
    """After a verb, "ja" and "doch" only colour the sentence: "ich hab ja aufgehört"."""
    verbs = ("ist", "bin", "hab", "habe", "war", "weiss", "sind", "rauche", "trinke", "nehme")
    return [
        token
        for before, token in zip([None, *tokens], tokens, strict=False)
        if not (before and token.text.lower() in ("ja", "doch") and fold(before.text) in verbs)
    ]


def _determiners(tokens: list[Token]) -> list[Token]:
    """The "no" of "no fever" denies the fever, and says nothing about a cough."""
    return [
        Token("not", "not", token.text)
        if token.text.lower() == "no" and then and then.kind == "word"
        else token
        for token, then in zip_longest(tokens, tokens[1:])
    ]


def _lapses(tokens: list[Token]) -> list[Token]:
    """A "no more" is giving up, except in "no more than five" and "nicht mehr im Büro"."""
    timed = bool(of(tokens, "ago"))
    rest = [t for t in tokens if t.kind == "num" or (t.kind == "word" and not cues_in(t.text, "topic"))]
    kind = "quit" if timed or not rest or of(tokens, "quit") else "not"
    return [Token(kind, kind, t.text) if t.kind == "lapsed" else t for t in tokens]


def _is_also_a_word(token: Token) -> bool:
    return token.kind in ("yes", "no") and token.value == "word"


_RULES: list[Pass] = [
    _particles,
    _determiners,
    _lapses,
    Rule("unsure", "not filler? no", lambda: True),
    Rule("not", "echo filler? not", lambda: True),
    Rule("no", "echo no", lambda: True),
    Rule("no", "not assent|yes", lambda: True),
    Rule("no", "assent not", lambda: True),
]
_DRUGS = {"drug", "class"}
_POLAR = "yes no doch not echo"
_OPENING = "yes no doch sorry comma filler but"
_SUBJECTS = {
    "#allergy",
    "#weight",
    "#height",
    "#surname",
    "#forename",
    "#phone",
    "#email",
    "#birth",
    "#smoke",
}


def _terms(tokens: Sequence[Token], asked: Asked) -> list[dict[str, Any]]:
    """For each run of stray words, the clinical terms that it can be, by their kind."""
    runs = (list(run) for stray, run in groupby(tokens, lambda token: asked.strays([token])) if stray)
    return [dict(lexicon(asked.language).get(folded(joined(run)), ())) for run in runs]


def _takes_such_a_drug(tokens: Sequence[Token], asked: Asked) -> bool:
    """As with "I'm on apixaban", said to a question about blood thinners."""
    terms = _terms(tokens, asked)
    if "allergy" in asked.cues or not terms or not all("drug" in meanings for meanings in terms):
        return False
    wording = of(scan(asked.text, asked.language), "class")
    prefixes = tuple(prefix for token in wording for prefix in token.value.atc)
    return all(meanings["drug"].atc.startswith(prefixes) for meanings in terms)


def _reacts_to_a_drug(tokens: Sequence[Token], asked: Asked) -> bool:
    """A drug's name alone, or with a reaction. "I take ramipril" is neither."""
    if not {"allergy", "medicines"} <= asked.cues:
        return False
    terms = _terms([token for token in tokens if token.kind != "reaction"], asked)
    alone = len(of(tokens, "word and comma except")) == len(tokens)
    return (
        bool(terms)
        and all(kinds.keys() & _DRUGS for kinds in terms)
        and bool(alone or of(tokens, "reaction"))
    )


def _kinds(tokens: Sequence[Token], asked: Asked) -> set[str]:
    """Those of the clinical terms among the stray words."""
    runs = [tokens, *([token] for token in tokens)]
    return {kind for run in runs for term in _terms(run, asked) for kind in term}


def _asides(tokens: Sequence[Token], asked: Asked) -> list[Token]:
    """The stray words that the answer itself is about, as against those of a remark that follows it."""
    start = next((at for at, token in enumerate(tokens) if token.kind not in _OPENING.split()), 0)
    own = takewhile(lambda token: token.kind not in ("and", "but", "aside", "ago"), tokens[start:])
    return [t for t in own if t.kind in ("word", "reaction") and not asked.mentions(t)]


def subjects_in(text: str, asked: Asked) -> frozenset[str]:
    """What an utterance is about, beyond the question."""
    tokens = hear(text, "yesno", asked.language, _RULES)
    words = of(hear(joined(_asides(tokens, asked)), "numbers", asked.language), "word")
    drug = _kinds(tokens, asked) & _DRUGS
    against = of(tokens, "reaction") or any(token.text.lower() == "gegen" for token in tokens)
    return frozenset({"#allergy"}) - keywords(asked.text) if drug and against else keywords(joined(words))


def _is_about_something_else(tokens: Sequence[Token], asked: Asked) -> bool:
    """As "yes I have asthma" is, said to a question about smoking."""
    asides = _asides(tokens, asked)
    kinds = _kinds(asides, asked)
    if {"allergy", "medicines"} <= asked.cues:
        return "allergen" in kinds and not kinds & _DRUGS and not of(tokens, "no")
    if asked.cues & {"allergy", "medicines", "illness"} or of(scan(asked.text, asked.language), "class drug"):
        return False
    topics = cues_in(joined(asides), "topic") & _SUBJECTS
    return bool(topics or kinds & {*_DRUGS, "diagnosis"}) and not of(tokens, "not relative")


def _habit(tokens: Sequence[Token], asked: Asked) -> bool | None:
    """What is said about giving up, and about the past."""
    denied = of(tokens, "not")
    if of(tokens, "quitting") and "habit" in asked.cues:
        return None if denied or of(tokens, "quit past") else True
    # "I stopped counting" gives up something else.
    other = of(hear(joined(_asides(tokens, asked)), "dates", asked.language), "word")
    over = not (denied or other or of(tokens, "trying now narrow") or asked.cues & {"ever", "consent"})
    return False if over and ("habit" in asked.cues or of(tokens, "quit")) else None


def _is_less(tokens: Sequence[Token]) -> bool:
    """Who smokes "not as much" or "no more than five" smokes."""
    return any(a.kind in ("not", "quit") and b.value == "degree" for a, b in pairwise(tokens))


def _names_an_alternative(tokens: Sequence[Token], asked: Asked) -> bool:
    """As "only the breathing" and "the other one" do, said to "Chest pain or trouble breathing?"."""
    halves, said = asked.alternatives(), keywords(joined(of(tokens, "word")))
    others = [token for token in of(tokens, "relative") if token.text.lower() != "they"]
    clear = not (others or of(tokens, "not no past was quit")) and not (
        of(tokens, "both") and asked.strays(tokens)
    )
    named = any(word[0] == "#" for half in halves for word in half & said) or any(
        said and said <= half for half in halves
    )
    return bool(halves and clear and (of(tokens, "both") or (named and not of(tokens, "well"))))


def _denies_only_half(tokens: Sequence[Token], asked: Asked) -> bool:
    said = frozenset().union(*(keywords(t.text) for t in of(tokens, "word") if asked.mentions(t)))
    halves = asked.alternatives()
    return bool(halves and said) and not of(tokens, "or") and not all(half & said for half in halves)


def _implied(tokens: Sequence[Token], asked: Asked) -> bool | None:
    """What a clause with no plain yes or no says."""
    denied, said = bool(of(tokens, "not")), keywords(joined(tokens))
    restated = bool(said) and said in map(keywords, [asked.text, *asked.text.split(" . ")])
    if _names_an_alternative(tokens, asked):
        return True
    if of(tokens, "relative") and "family" not in asked.cues:
        return False if [fold(token.text) for token in tokens[-2:]] == ["ich", "nicht"] else None
    if "habit" in asked.cues and _is_less(tokens):
        return True
    if of(tokens, "quit past") or (of(tokens, "quitting") and "habit" in asked.cues):
        return _habit(tokens, asked)
    if denied:
        # What is denied along with the question's subject takes nothing from the denial.
        own = list(takewhile(lambda token: token.kind != "or", tokens))
        own = own if any(map(asked.mentions, of(own, "word"))) else list(tokens)
        bare = not asked.strays(own) and not of(tokens, "habit except now trying narrow both")
        bare = bare and all(map(asked.mentions, of(tokens, "num")))
        return False if bare or (of(tokens, "ago") and "habit" in asked.cues) else None
    if of(tokens, "was") and "past" not in asked.cues:
        return None
    if _reacts_to_a_drug(tokens, asked) or _takes_such_a_drug(tokens, asked):
        return True
    habitual = of(tokens, "habit slightly") and "consent" not in asked.cues and not asked.strays(tokens)
    counted = "habit" in asked.cues and (
        of(tokens, "occasion") or (of(tokens, "habit") and of(tokens, "num"))
    )
    echoed = of(tokens, "echo was") and not asked.strays(tokens)
    return True if restated or habitual or counted or echoed else None


def _plain(tokens: Sequence[Token], asked: Asked) -> set[bool]:
    said = {token.kind != "no" for token in of(tokens, "yes no")}
    if "consent" in asked.cues and "inverted" not in asked.cues:
        said |= {False for _ in of(tokens, "dissent")}
        if not of(tokens, "not") and (said or not asked.strays(tokens)):
            said |= {True for _ in of(tokens, "assent")}
    return said or {True for _ in of(tokens, "doch") if not of(tokens, "not")}


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in ("but", "comma"):
            clauses.append([])
        clauses[-1].append(token)
    return clauses


def _objects(rest: Sequence[Token], asked: Asked) -> bool:
    """Whether the words after a "no" show that it denies something other than the question."""
    if of(rest, "quit past ago"):
        return False
    narrowed = asked.cues & {"habit", "taking"} and of(rest, "narrow")
    counts = (
        "Temperature" not in asked.cues
        and not of(rest, "was")
        and not all(map(asked.mentions, of(rest, "num")))
    )
    recalls = (
        of(rest, "was")
        and not of(rest, "but")
        and asked.strays(rest)
        and "past" not in asked.cues
        and not of(rest, "not")
    )
    restates = asked.strict and of(rest, "word reaction") and not of(rest, "not")
    return bool(narrowed or counts or recalls or restates)


def _is_qualified(answer: bool, rest: Sequence[Token], asked: Asked) -> bool:
    """What follows may take it back: "no, wait, penicillin", "yes, until 2019"."""
    affirmed = [clause for clause in _clauses(rest) if not of(clause, "not quit past ago")]
    named = any(asked.strays(clause) or of(clause, "was") for clause in affirmed)
    said = cues_in(joined(rest), "answer")
    if "fasting" in asked.cues:
        return named or (answer and asked.strays(rest))
    if not answer:
        allergen = (
            "allergy" in asked.cues and "medicines" not in asked.cues and "allergen" in _kinds(rest, asked)
        )
        return named and bool(allergen or of(rest, "sorry") or "concession" in said)
    return "until" in said and not (of(rest, "habit now") or asked.cues & {"ever", "past", "future"})


def _says_otherwise(answer: bool, rest: Sequence[Token], asked: Asked) -> bool:
    """As in "gestern ja, heute nicht", or "no, my son will" to "Will someone take you home?"."""
    if "somebody" in asked.cues and not of(rest, "not"):
        kin = cues_in(joined(rest), "kin")
        return kin == {"self"} if answer else bool(kin - {"self"})
    if _is_qualified(answer, rest, asked):
        return True
    lapses = (of(clause, "not") and of(clause, "narrow now") for clause in _clauses(rest))
    return answer and not asked.cues & {"habit", "taking", "past"} and any(lapses)


def _stands(answer: bool, tokens: Sequence[Token], asked: Asked) -> bool:
    """Whether the rest of what was said leaves a plain yes or no as it is."""
    rest = [token for token in tokens if token.kind not in ("yes", "no", "doch")]
    if any(_implied(clause, asked) is (not answer) for clause in _clauses(rest)):
        return False
    if of(rest, "relative") and "family" not in asked.cues:
        return not answer
    if _says_otherwise(answer, rest, asked):
        return False
    reserved = bool(of(rest, "but except"))
    if not answer and _objects(rest, asked):
        return False
    if answer:
        bygone = of(rest, "quit past") and not of(rest, "trying quitting") and "ever" not in asked.cues
        return not bygone and not ("consent" in asked.cues and (reserved or of(rest, "not")))
    if {"allergy", "medicines"} <= asked.cues and (terms := _terms(rest, asked)) and not of(rest, "reaction"):
        reserved &= not all(
            kinds.keys() & {"allergen", "diagnosis"} and not kinds.keys() & _DRUGS for kinds in terms
        )
    bygone = of(rest, "quit past was" if reserved else "quit past")
    return not (reserved or bygone) or (bool(bygone) and "habit" in asked.cues and "ever" not in asked.cues)


def _verdict(tokens: Sequence[Token], asked: Asked) -> bool | None:
    if said := _plain(tokens, asked):
        return said.pop() if len(said) == 1 and _stands(next(iter(said)), tokens, asked) else None
    clauses = _clauses(tokens)
    implied = {_implied(clause, asked) for clause in clauses} - {None}
    if True in implied and any(_names_an_alternative(clause, asked) for clause in clauses):
        return True
    # The "but" of "I used to but I stopped" agrees, and that of "I gave up but I'm back on them" does not.
    last = tokens[tokens.index(buts[-1]) :] if (buts := of(tokens, "but")) else []
    doubtful = (
        last
        and ("family" in asked.cues or not of(tokens, "relative"))
        and not (of(tokens, "quit past") and of(last, "quit past not ago"))
    )
    # "No fever, only a temperature" and "not here, just outside" take part of the denial back.
    doubtful = doubtful or (
        implied == {False} and not of(tokens, "quit past relative") and of(tokens, "except narrow")
    )
    return implied.pop() if len(implied) == 1 and not doubtful and not of(tokens, "trying") else None


def may_mean_yes(text: str, asked: Asked) -> bool:
    """Not clear enough to store, and too near a yes for a question about a danger: "sort of", "maybe"."""
    tokens = hear(text, "yesno", asked.language, _RULES)
    hedged = of(tokens, "yes doch slightly habit") or (of(tokens, "unsure") and not asked.strays(tokens))
    clauses = [clause for clause in _clauses(tokens) if not of(clause, "not no relative past was")]
    return bool(hedged and not of(tokens, "no not question")) or any(
        _names_an_alternative(clause, asked) for clause in clauses
    )


def read_yes_no(text: str, asked: Asked) -> bool | None:
    tokens = hear(text, "yesno", asked.language, _RULES)
    if "#smoke" in keywords(asked.text):
        tokens = [Token("habit", "habit", t.text) if keywords(t.text) == {"#cigar"} else t for t in tokens]
    # "No, wait, yes" is a correction, and "no, I don't" is not.
    turn = max((at for at, token in enumerate(tokens) if token.kind in ("sorry", "doch")), default=0)
    if of(tokens[:turn], _POLAR) and of(tokens[turn:], _POLAR):
        tokens = tokens[turn:]
    alternative = of(tokens, "or") and not of(tokens[: tokens.index(of(tokens, "or")[0])], "not")
    if (
        of(tokens, "unsure question")
        or alternative
        or ("inverted" in asked.cues and of(tokens, "assent dissent"))
    ):
        return None
    # The "wrong" of "my number is wrong" and the "nothing" of "nothing serious" answer nothing.
    if any(
        asked.unsettles(tokens, t, reach=1 if at == 0 else 3)
        for at, t in enumerate(tokens)
        if _is_also_a_word(t)
    ):
        return None
    if (asked.strict and asked.strays(tokens)) or _is_about_something_else(tokens, asked):
        return None
    answer = _verdict(tokens, asked)
    # "No problems" is a yes to "Do you sleep well?", and a no to "Any problems with an anaesthetic?".
    if "untroubled" in cues_in(text, "answer") and ("trouble" if answer else "wellness") in asked.cues:
        return None
    if answer and "family" in asked.cues and asked.is_about_others(of(tokens, "relative word")):
        return None
    return None if answer is False and _denies_only_half(tokens, asked) else answer
