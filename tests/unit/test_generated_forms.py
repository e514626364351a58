"""Generated forms, judged by a second, naive reading of FHIR's rules."""

from hypothesis import given
from hypothesis import strategies as st

from tests.support.forms import Talk, answers, form, item, when
from tucan.chart.validation import fault_in

YES = {"answerBoolean": True}
WORDS = [
    "yes",
    "no",
    "1",
    "7",
    "red",
    "blue",
    "red and blue",
    "skip",
    "don't know",
    "purple?",
    "none",
    "that's all",
]
DETOURS = ["go back", "repeat", "pause", "no, 7", "I meant no", "change q0", "q1 is 7", "q2 is no", "yes, 7"]
WANTED = {
    "boolean": YES,
    "integer": {"answerInteger": 1},
    "choice": {"answerCoding": {"code": "red"}},
    "string": {"answerString": "red"},
}


@st.composite
def forms(draw):
    earlier = []

    def make(depth):
        kind = draw(st.sampled_from([*WANTED, "attachment", *["group"] * (2 if depth < 2 else 0)]))
        made = item(f"q{len(names)}", kind, options=["red", "blue"] if kind == "choice" else ())
        names.append(made["linkId"])
        made |= {
            "required": draw(st.booleans()),
            "repeats": kind != "boolean" and draw(st.integers(0, 3)) == 0,
        }
        on = draw(st.lists(st.sampled_from(earlier), max_size=2)) if earlier else []
        made["enableWhen"] = [
            draw(
                st.sampled_from(
                    [when(name, "=", **WANTED[k]), when(name, "!=", **WANTED[k]), when(name, "exists", **YES)]
                )
            )[0]
            for name, k in on
        ]
        made["enableBehavior"] = draw(st.sampled_from(["all", "any"]))
        earlier.extend([(made["linkId"], kind)] if kind in WANTED else [])
        count = draw(
            st.integers(1, 3) if kind == "group" else st.integers(0, int(depth < 2 and kind in WANTED))
        )
        return made | {"item": [make(depth + 1) for _ in range(count)]}

    names = []
    return form(*(make(0) for _ in range(draw(st.integers(1, 4)))))


def holds(asked, within):
    """`within` is the response's enclosing parts, innermost first, each with the form's items for it."""

    def defines(items, name):
        return any(entry["linkId"] == name or defines(entry.get("item", []), name) for entry in items)

    def met(condition):
        name = condition["question"]
        part = next(part for items, part in within if defines(items, name))
        found = answers(part).get(name, [])
        [wanted] = (value for key, value in condition.items() if key.startswith("answer"))
        equal = (wanted["code"] if isinstance(wanted, dict) else wanted) in found
        return {"exists": bool(found), "=": equal, "!=": not equal}[condition["operator"]]

    return not asked["enableWhen"] or {"all": all, "any": any}[asked["enableBehavior"]](
        map(met, asked["enableWhen"])
    )


def judge(items, part, within, scope=()):
    """Each enabled item, its repeat, and whether it is required and open. No other may be answered."""
    within = [(items, part), *within]
    for asked in items:
        nodes = [node for node in part.get("item", []) if node["linkId"] == asked["linkId"]]
        if not holds(asked, within):
            assert nodes == []
            continue
        yield asked["linkId"], scope, asked["required"] and not nodes
        if asked["type"] == "group":
            inner = [(node, [], True) for node in nodes] + [({}, [], not asked["repeats"])] * (
                asked["repeats"] or not nodes
            )
        else:
            given = [answer for node in nodes for answer in node["answer"]]
            inner = [
                (a, [([asked], {"item": [{"linkId": asked["linkId"], "answer": [a]}]})], True) for a in given
            ]
        for at, (node, own, counts) in enumerate(inner):
            below = judge(asked["item"], node, [*own, *within], (*scope, at) if asked["repeats"] else scope)
            yield from ((name, place, is_open and counts) for name, place, is_open in below)


@given(
    forms(),
    st.lists(st.sampled_from(WORDS + DETOURS), max_size=25),
    st.sampled_from(["skip", "purple?", "no", "7"]),
)
def test_a_form_ends_asks_only_what_is_enabled_and_is_complete_only_with_nothing_required_open(
    questionnaire, said, then
):
    talk = Talk(questionnaire)
    for count in range(400):
        enabled = list(judge(questionnaire["item"], talk.response, []))
        if talk.state.ending:
            break
        assert talk.asking in (None, *(name for name, _, _ in enabled))
        closing = "no" if talk.state.prompt == "more" else then if talk.asking else "yes"
        talk.say(said[count] if count < len(said) else closing)
    assert talk.state.ending in ("confirmed", "person")
    assert fault_in(talk.response | {"id": "r"}) is None
    if talk.state.ending == "confirmed":
        assert (talk.response["status"] == "completed") == (not any(is_open for *_, is_open in enabled))
