"""Pydantic's errors on a short form, one for each place and in words for the person who typed it."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from pydantic_core import ErrorDetails

from tucan.models import first_fault

_COMMA = "put a text that has a comma in quotes"

Place = tuple[int | str, ...]


def _place(error: ErrorDetails) -> Place:
    """Without the names that pydantic gives to the branches of a union."""
    return tuple(
        part
        for part in error["loc"]
        if isinstance(part, int) or not (part.endswith(("]", "-str")) or part in ("str", "_Option"))
    )


def _cause(error: ErrorDetails, keys: Collection[str]) -> str:
    is_unknown = error["type"] == "extra_forbidden"
    if error["loc"][-1:] == ("[key]",):
        return f"a text has only en and de; {_COMMA}"
    if is_unknown and (meant := get_close_matches(str(error["loc"][-1]), keys, 1, 0.75)):
        return "not a key here" + ("" if meant[0] == error["loc"][-1] else f"; did you mean {meant[0]}?")
    if is_unknown:
        return "not a key" + ("" if error["input"] else f"; {_COMMA}")
    return error["msg"]


def mistakes(errors: Sequence[ErrorDetails], keys: Collection[str]) -> Iterator[str]:
    """Each branch of a union has an error. The one that got furthest is the one that was meant."""
    by_place = {_place(error): error for error in errors[::-1]}
    passed = {place[:length] for place in by_place for length in range(len(place))}
    for place, error in reversed(by_place.items()):
        if place not in passed:
            yield first_fault([error | {"loc": place, "msg": _cause(error, keys)}])
