"""Rewrite: from a message to a structured request. Rephrase: a cheap model's try at making it shorthand."""

from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from tucan.agents import prompts
from tucan.agents.intents import Purpose, examples
from tucan.chart.names import name_words, spelling_key
from tucan.chart.people import find_patients, name_words_in
from tucan.dispatch.asking import ask_model
from tucan.dispatch.plan import Call, Request
from tucan.dispatch.run import Run
from tucan.dispatch.transitions import Fail, Ok, Transition
from tucan.language import shorthand
from tucan.language.phrases import read, read_person
from tucan.language.values import Person
from tucan.threads import each

_MOST_LOOKUPS = 16
_INTRODUCED = {("for", "person"), ("of", "person"), ("to", "person")}
_FEW_WORDS = 3
_LONGEST_WORD = 60
_EXAMPLES = 6


def _patient_names(run: Run, words: list[str]) -> set[str]:
    """Those of the words that are some patient's name. A patient's session knows only its own."""
    words = sorted(dict.fromkeys(words), key=str.islower)[:_MOST_LOOKUPS]
    if run.turn.who.patient:
        own = set(map(spelling_key, name_words(run.open_patient or {})))
        return {word for word in words if spelling_key(word) in own}
    return {word for word, found in zip(words, each(run.chart.patients_named, words), strict=True) if found}


def _is_a_name(person: Person, run: Run) -> bool:
    """Shorthand takes words that it does not know for a name. This is the check that they are one."""
    words = name_words_in(person)
    if not words or (person.certain and len(words) == 1):
        return True
    if run.turn.who.patient:
        return len(_patient_names(run, words)) == len(words)
    found = find_patients(run.chart, person, run.clinic.now().date())
    if found.people:
        return found.exact or len(words) > 1
    # "Anna Kowalczyk" is somebody unknown, and gets a question. "Garcia Überweisung" is not a name.
    return len(words) > 1 and all(word[0].isupper() for word in words) and not _patient_names(run, words)


def _mentions(run: Run, text: str) -> tuple[Person, ...]:
    """The patients named anywhere in a text that shorthand could not read."""
    phrases = read(text, run.turn.language)
    people: list[Person] = [person for person in phrases.values("person") if "doctor" not in person.titles]
    known = _patient_names(run, [word for person in people for word in person.words])
    if phrases.language == "en":
        # "For Kowalski" names somebody even if no patient is called that. In German any noun looks so.
        introduced = (
            t.value for before, t in pairwise(phrases.tokens) if (before.kind, t.kind) in _INTRODUCED
        )
        known |= {word for person in introduced for word in takewhile(str.istitle, person.words)}
    mentions = []
    for person in people:
        last = max((at for at, word in enumerate(person.words) if word in known), default=0)
        if person.number or person.titles - {"patient"}:
            mentions.append(replace(person, words=person.words[: last + 1]))
            continue
        for is_name, run_of in groupby(person.words, key=known.__contains__):
            words = tuple(run_of)
            # Among capitalised names, "long" or "klein" is a word even if a patient is called that.
            if is_name and (len(words) > 1 or not words[0].islower() or text.islower()):
                mentions.append(Person(words=words, born=person.born))
    return tuple(dict.fromkeys(mentions))


def _stumbling_block(run: Run, text: str) -> str:
    """The one word that is neither vocabulary nor a name, such as an unknown drug, if there is just one."""
    people: list[Person] = read(text, run.turn.language).values("person")
    words = [word for person in people if not person.certain for word in person.words]
    unknown = set(words) - _patient_names(run, words) if len(words) <= _FEW_WORDS else set()
    return unknown.pop()[:_LONGEST_WORD] if len(unknown) == 1 else ""


def rewrite(run: Run) -> Transition:
    request = run.turn.request or Request(text=run.turn.message.text or "")
    command = shorthand.parse(request.rephrased or request.text, run.turn.language)
    person = read_person(command.args.get("patient", ""), command.language) if command else None
    if person and not _is_a_name(person, run):
        command, request = None, request.but(unknown=" ".join(person.words))
    if request.rephrased is None:
        run.answer_in(command.language if command else read(request.text, run.turn.language).language)
    model = run.clinic.model
    if command:
        request = request.but(command=Call(tool=command.tool, args=command.args))
    elif model and request.rephrased is None:
        request = request.but(mentions=_mentions(run, request.text))
    elif not request.unknown:
        request = request.but(unknown=_stumbling_block(run, request.text))
    run.update(request=request)
    untried = request.rephrased is None and len(request.text) <= shorthand.MAX_LENGTH
    return Ok(fact="rephrasable" if not command and model and model.rephrase and untried else "none")


def rephrase(run: Run) -> Transition:
    """What comes of it counts as a model's proposal: it is grounded in the original words and confirmed."""
    shown = examples(run.tools, Purpose(), run.turn.language, _EXAMPLES)
    call = ask_model(run, "Rephrase", prompts.rephrasing(shown, run.request.text))
    run.update(request=run.request.but(rephrased="-" if isinstance(call, Fail) else call.text or "-"))
    return Ok()
