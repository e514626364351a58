import pytest
from hypothesis import given
from hypothesis import strategies as st

from tucan.changes.change import Ask
from tucan.language.phrases import read
from tucan.language.voice import Voice
from tucan.tools.kit.dosage import regimen_of


def regimen(dose, frequency="", duration="", instructions="", drug="paracetamol"):
    args = {"dose": dose, "frequency": frequency, "duration": duration, "instructions": instructions}
    return regimen_of(args, next(iter(read(drug, "en").values("drug")), None), Voice("en"))


@pytest.mark.parametrize(
    ("args", "texts"),
    [
        (("500 mg", "q8h", "2/52"), ["500 mg, every 8 hours, for 14 days"]),
        (("500 mg two tablets", "qds"), ["1000 mg, 4× a day"]),
        (("3 g", "einmalig"), ["3 g, once only"]),
        (("3x 1000 mg",), ["1000 mg, 3× a day"]),
        (("500 mg", "1-1-1", "", "bei Fieber"), ["500 mg, 3× a day, morning, midday, evening, bei Fieber"]),
        (("500", "3x2"), ["1000 mg, 3× a day"]),
        (("5 mg", "½-0-½"), ["2.5 mg, 2× a day, morning, evening"]),
        (("5 mg", "2-0-0-1"), ["10 mg, 1× a day, morning", "5 mg, 1× a day, at night"]),
        (
            ("5 mg", "morgens und abends", "für einen Monat"),
            ["5 mg, 2× a day, morning, evening, for 1 month"],
        ),
        (("5 mg", "once daily at night", "for 1 month"), ["5 mg, 1× a day, at night, for 1 month"]),
        (("500 mg", "", "", "as needed, max 4 a day"), ["500 mg, as needed, at most 2000 mg a day"]),
        (("500 mg", "", "", "bis zu 3x täglich"), ["500 mg, as needed, at most 1500 mg a day"]),
        *(
            (("500 mg 2 tablets", "", "", limit), [f"1000 mg, as needed, at most {most} mg a day"])
            for limit, most in (
                ("max 8 tablets a day", 4000),
                ("max 8 a day", 4000),
                ("max 3 times a day", 3000),
                ("up to twice a day", 2000),
                ("max 3000 mg a day", 3000),
            )
        ),
        (("30 drops", "", "", "max 120 drops a day"), ["30 drops, as needed, at most 120 drops a day"]),
        (("30 drops", "", "", "max 4 a day"), ["30 drops, as needed, at most 120 drops a day"]),
        (("3 mg 1/4 tablet", "od"), ["0.75 mg, 1× a day"]),
        (("", "0-0-0-14", "", "", "Lantus"), ["14 IU, 1× a day, at night"]),
        (("500 mg bid for 3 days",), ["500 mg, 2× a day, for 3 days"]),
        (("1 g", "weekly", "", "avoid sunlight"), ["1 g, 1× a week, avoid sunlight"]),
    ],
)
def test_dosages(args, texts):
    assert [dosage["text"] for dosage in regimen(*args).dosages] == texts


@pytest.mark.parametrize(
    ("args", "field"),
    [
        *(
            (("", "tid"), "dose"),
            (("2 tablets", "tid"), "dose"),
            (("5 ml", "tid"), "dose"),
            (("0 mg", "tid"), "dose"),
        ),
        *((("1.000 mg", "tid"), "dose"), (("10 mg/kg", "tid"), "dose"), (("500/30 mg", "tid"), "dose")),
        *(
            (("0.1", "daily", "", "", "levothyroxine"), "dose"),
            (("400 mg 3 Tabletten", "täglich"), "frequency"),
        ),
        *((("5 mg",), "frequency"), (("5 mg", "0-0-0"), "frequency"), (("5 mg", "0-0-20"), "frequency")),
        *((("5 mg", "tid in the morning"), "frequency"), (("5 mg bid", "tid"), "frequency")),
        *((("5 mg", "tid", "a while"), "duration"), (("5", "tid", "", "", "zorbaxil"), "dose")),
    ],
)
def test_what_is_missing_or_unclear_is_asked(args, field):
    asked = regimen(*args)
    assert (type(asked), asked.field) == (Ask, field)


@given(st.integers(1, 999), st.lists(st.sampled_from([0, 0.5, 1, 2]), min_size=3, max_size=4).filter(any))
def test_a_scheme_keeps_the_days_total(milligrams, shares):
    dosages = regimen(f"{milligrams} mg", "-".join(map(str, shares))).dosages
    daily = sum(
        d["doseAndRate"][0]["doseQuantity"]["value"] * d["timing"]["repeat"]["frequency"] for d in dosages
    )
    assert daily == milligrams * sum(shares)
