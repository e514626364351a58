"""The intent registry, and which tools a model is shown."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from tucan.agents.templates import DATA
from tucan.language.phrases import read
from tucan.language.text import fold, folded
from tucan.models import Language, Model, Words, load_yaml
from tucan.tools.registry import Tool

MAX_OFFERED = 12
_STEM = 5


class Intent(Model):
    tools: Words = ()
    verbs: Words = ()
    kinds: Words = ()
    words: Words = ()
    context: Words = ()
    replans: int = 1
    example: dict[Language, str] | None = None


class Registry(Model):
    intents: dict[str, Intent]
    conditional: Words
    open: Words


@cache
def registry() -> Registry:
    return Registry.model_validate(load_yaml(DATA / "intents.yaml"))


class Purpose(Model):
    """What a request seems to be for."""

    intents: tuple[str, ...] = ()
    """The likeliest first."""
    writes: tuple[str, ...] = ()
    """The intents whose verb was used."""
    conditional: bool = False
    open_question: bool = False
    compound: bool = False

    @property
    def name(self) -> str:
        return self.intents[0] if self.intents else "general"

    @property
    def descriptors(self) -> list[Intent]:
        return [registry().intents[name] for name in self.intents]

    @property
    def replans(self) -> int:
        return (self.descriptors or [Intent()])[0].replans

    def needs_results(self, planned: Sequence[Tool]) -> bool:
        """Whether the model has more to do after these tools. Code decides, so most turns take one call."""
        written = {tool.name for tool in planned if tool.effect == "write"}
        if not written:
            return self.conditional or bool(self.writes)
        return self.compound and any(
            written.isdisjoint(registry().intents[name].tools) for name in self.writes
        )


def purpose_of_tool(name: str) -> Purpose:
    return Purpose(
        intents=tuple(key for key, intent in registry().intents.items() if intent.tools[:1] == (name,))
    )


def purpose_of(text: str, language: Language) -> Purpose:
    kinds, words = {token.kind for token in read(text, language).tokens}, set(folded(text))

    def hits(listed: Iterable[str]) -> int:
        return len(words.intersection(map(fold, listed)))

    intents = registry().intents
    scores = {
        name: 2 * len(kinds.intersection(intent.verbs))
        + len(kinds.intersection(intent.kinds))
        + hits(intent.words)
        for name, intent in intents.items()
    }
    return Purpose(
        intents=tuple(sorted(filter(scores.get, scores), key=lambda name: -scores[name])),
        writes=tuple(name for name, intent in intents.items() if kinds.intersection(intent.verbs)),
        conditional=bool(hits(registry().conditional)) and "prn" not in kinds,
        open_question=bool(hits(registry().open)),
        compound=bool(kinds & {"and", "comma"}),
    )


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in folded(text) if len(word) > 3}


def select_tools(allowed: Mapping[str, Tool], purpose: Purpose, text: str) -> list[Tool]:
    """The tools of the likeliest intents, then those whose description shares words with the request."""
    wanted = [name for intent in purpose.descriptors for name in intent.tools]
    stems = _stems(text)

    def rank(tool: Tool) -> tuple[int, int]:
        place = wanted.index(tool.name) if tool.name in wanted else len(wanted)
        return place, -len(stems & _stems(f"{tool.name} {tool.description}"))

    return sorted(allowed.values(), key=rank)[:MAX_OFFERED]


def examples(allowed: Mapping[str, Tool], purpose: Purpose, language: Language, count: int) -> list[str]:
    """Commands that work without a model, the nearest to this request first."""
    intents = [*purpose.descriptors, *registry().intents.values()]
    usable = (intent.example[language] for intent in intents if intent.example and intent.tools[0] in allowed)
    return list(dict.fromkeys(usable))[:count]
