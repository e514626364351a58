"""Rewrite: from a message to a structured request. Rephrase: a cheap model's try at making it shorthand."""

from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from tucan.agents import prompts
from tucan.agents.intents import Purpose, examples
from tucan.chart.people import Fit, fit
from tucan.dispatch.asking import ask_model
from tucan.dispatch.directory import ClinicDirectory
from tucan.dispatch.plan import Call, Request
from tucan.dispatch.run import Run
from tucan.dispatch.transitions import Fail, Ok, Transition
from tucan.language import portal, shorthand
from tucan.language.phrases import read
from tucan.language.shorthand import Command
from tucan.language.values import Person

_INTRODUCED = {("for", "person"), ("of", "person"), ("to", "person")}
_FEW_WORDS = 5
_FEW_UNKNOWN = 2
_LONGEST_WORD = 60
_EXAMPLES = 6


def _mentions(run: Run, text: str, people: ClinicDirectory) -> tuple[Person, ...]:
    """The patients named anywhere in a text that shorthand could not read."""
    phrases = read(text, run.turn.language)
    named: list[Person] = [person for person in phrases.values("person") if "doctor" not in person.titles]
    known = people.patient_names([word for person in named for word in person.words])
    if phrases.language == "en":
        # "For Kowalski" names somebody even if no patient is called that. In German any noun looks so.
        introduced = (
            t.value for before, t in pairwise(phrases.tokens) if (before.kind, t.kind) in _INTRODUCED
        )
        known |= {word for person in introduced for word in takewhile(str.istitle, person.words)}
    mentions = []
    for person in named:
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


def _stumbling_block(run: Run, text: str, people: ClinicDirectory) -> str:
    """The words that are neither vocabulary nor a name, such as an unknown drug, if they are few."""
    named: list[Person] = read(text, run.turn.language).values("person")
    words = [word for person in named for word in person.words[bool(person.titles) :]]
    known = people.patient_names(words) if len(words) <= _FEW_WORDS else set(words)
    unknown = [word for word in words if word not in known and not people.is_staff(Person((word,)))]
    return " ".join(unknown)[:_LONGEST_WORD] if len(unknown) <= _FEW_UNKNOWN else ""


def _others_in_free_text(run: Run, commands: list[Command], people: ClinicDirectory) -> tuple[Person, ...]:
    """The patients, other than the open chart's, whom a note, a task or a reason surely names."""
    texts = [command.free_text for command in commands if command.free_text]
    today, own = run.clinic.now().date(), run.open_patient if texts else None

    def is_named(person: Person, text: str) -> bool:
        opens = len(person.words) == 1 and text.startswith(person.words[0]) and person.words[0].istitle()
        if person.titles:  # Also a near match, or a child who is called Herr.
            return "doctor" not in person.titles and people.has_one_like(person)
        return (person.certain or len(person.words) > 1 or opens) and people.is_patient(person)

    return tuple(
        person
        for text in texts
        for person in _mentions(run, text, people)[:_FEW_WORDS]
        if not (own and fit(person, own, today) >= Fit.SPELLING) and is_named(person, text)
    )


def rewrite(run: Run) -> Transition:
    request, people = run.turn.request or Request(text=run.turn.message.text or ""), ClinicDirectory(run)
    parse = portal.parse if run.turn.who.patient else shorthand.parse
    commands = parse(request.rephrased or request.text, run.turn.language, people)
    if request.rephrased is None:
        run.answer_in(commands[0].language if commands else read(request.text, run.turn.language).language)
    model = run.clinic.model
    if commands:
        request = request.but(commands=tuple(Call(tool=c.tool, args=c.args) for c in commands))
    if commands and request.rephrased is None:
        request = request.but(mentions=_others_in_free_text(run, commands, people))
    elif model and request.rephrased is None:
        request = request.but(mentions=_mentions(run, request.text, people))
    elif not commands:
        request = request.but(unknown=_stumbling_block(run, request.text, people))
    run.update(request=request)
    untried = request.rephrased is None and len(request.text) <= shorthand.MAX_LENGTH
    return Ok(fact="rephrasable" if not commands and model and model.rephrase and untried else "none")


def rephrase(run: Run) -> Transition:
    """What comes of it counts as a model's proposal: it is grounded in the original words and confirmed."""
    shown = examples(run.tools, Purpose(), run.turn.language, _EXAMPLES)
    call = ask_model(run, "Rephrase", prompts.rephrasing(shown, run.request.text))
    run.update(request=run.request.but(rephrased="-" if isinstance(call, Fail) else call.text or "-"))
    return Ok()
