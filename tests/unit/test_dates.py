from datetime import date, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tucan.language.calendar import Period, Weekday
from tucan.language.phrases import read

MONDAY = date(2027, 3, 22)
DAYS = st.dates(date(2020, 1, 1), date(2040, 1, 1))


def days(text, today=MONDAY):
    [day] = read(text, "en").values("day date")
    return day.options(today)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("übermorgen", ["2027-03-24"]),
        ("heute Morgen", ["2027-03-22"]),
        ("morgen früh", ["2027-03-23"]),
        ("Donnerstag morgen", ["2027-03-25"]),
        ("Dienstag nach Ostern", ["2027-03-30"]),
        ("Tuesday next week", ["2027-03-30"]),
        ("nächste Woche Mittwoch", ["2027-03-31"]),
        ("next Monday", ["2027-03-29"]),
        ("in 3 Tagen", ["2027-03-25"]),
        ("March 30th", ["2027-03-30"]),
        ("3. April", ["2027-04-03"]),
        ("1.10.", ["2027-10-01"]),
        ("5 January", ["2028-01-05"]),
        ("next Thursday", ["2027-03-25", "2027-04-01"]),
        ("Monday", ["2027-03-22", "2027-03-29"]),
        ("4/5/2027", ["2027-05-04", "2027-04-05"]),
        ("31 February", []),
        ("31.12.9999", []),
        ("Monday 30 March", []),
    ],
)
def test_a_day_is_clear_ambiguous_or_impossible(text, options):
    assert [str(option.first) for option in days(text)] == options


@pytest.mark.parametrize(
    ("text", "hour", "minute"),
    [
        *(
            ("halb drei", 14, 30),
            ("half three", 15, 30),
            ("dreiviertel zehn", 9, 45),
            ("viertel nach acht", 8, 15),
        ),
        *(("quarter to one", 12, 45), ("halb eins", 12, 30), ("um 14.30 Uhr", 14, 30), ("14 Uhr 15", 14, 15)),
        *(
            ("at ten thirty", 10, 30),
            ("2:30pm", 14, 30),
            ("12 pm", 12, 0),
            ("06:30", 6, 30),
            ("at 11", 11, 0),
        ),
    ],
)
def test_clock_times(text, hour, minute):
    assert [clock.time() for clock in read(text, "en").values("clock")] == [time(hour, minute)]


@given(
    DAYS,
    DAYS,
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%-d.%-m.%y", "%-d %B %Y", "%B %-d, %Y", "%A %-d %b %Y"]),
)
def test_a_full_date_means_itself_however_it_is_spelt(day, today, spelling):
    assert days(day.strftime(spelling), today) == [(day, day)]


@given(DAYS, st.integers(0, 6), st.sampled_from(["this", "next", None]))
def test_a_weekday_falls_on_that_weekday_within_two_weeks(today, index, which):
    options = Weekday(index, which).options(today)
    assert options
    assert all(day.weekday() == index and 0 <= (day - today).days < 14 for day, _ in options)


@given(DAYS)
def test_next_week_runs_from_the_next_monday_to_its_sunday(today):
    [(first, last)] = Period(1).options(today)
    assert (first.weekday(), (last - first).days, 1 <= (first - today).days <= 7) == (0, 6, True)
