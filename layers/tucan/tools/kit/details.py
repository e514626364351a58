"""Addresses, phone numbers and email addresses."""

from typing import Annotated

from tucan.changes.change import Ask
from tucan.chart import fhir
from tucan.language.addresses import address_in
from tucan.language.phrases import read, understand
from tucan.models import Json
from tucan.tools.base import ToolContext
from tucan.tools.kit.arguments import only_value, unreadable
from tucan.tools.registry import Spoken

_NO_TOWN = "from from_now since until day date period change record enter negation hedge"


def _runs_on(town: str, ctx: ToolContext) -> bool:
    """ "Berlin ab April" and "Berlin bitte ändern" are no towns, though "Frankfurt am Main" is."""
    first, *more = town.split()
    trails = first.istitle() and town.split()[-1].islower()
    return trails or read(" ".join(more), ctx.say.language).can_have(_NO_TOWN)


def _address(text: str, ctx: ToolContext) -> Json | Ask:
    found = address_in(text)
    if found is None or _runs_on(found.town, ctx):
        return unreadable(text, ctx, "address")
    return {"use": "home", "line": [found.street], "postalCode": found.postcode, "city": found.town}


def _phone(text: str, ctx: ToolContext) -> Json | Ask:
    phrases = understand(text, "digits phone number", ctx.say.language)
    if phrases is None or len(phrases.of("digits")) != 1:
        return unreadable(text, ctx, "phone")
    use = next((use for use in phrases.values("phone") if use != "phone"), None)
    return fhir.without_empty({"system": "phone", "value": phrases.values("digits")[0], "use": use})


def _email(text: str, ctx: ToolContext) -> str | Ask:
    return only_value(text, "mailbox", ctx) or unreadable(text, ctx, "email")


Address = Annotated[Json, Spoken(_address, "Street and number, postcode, town")]
Phone = Annotated[Json, Spoken(_phone, 'With "mobile" or "work", if said')]
Email = Annotated[str, Spoken(_email)]


def reachable(holder: Json, *systems: str) -> list[str]:
    """The current phone numbers and email addresses, or only those of these systems."""
    current = (way for way in holder.get("telecom", []) if way.get("use") != "old" and "value" in way)
    return [way["value"] for way in current if not systems or way.get("system") in systems]


def with_details(patient: Json, address: Json | None, phone: Json | None, email: str | None) -> Json:
    """A new mobile number replaces the mobile number; one of no stated kind, the home number."""
    ways, homes = patient.get("telecom", []), patient.get("address", [])
    mailbox: Json | None = {"system": "email", "value": email} if email else None
    for new in filter(None, [phone, mailbox]):
        kind = new["system"], new.get("use", "home")
        ways = [new, *(old for old in ways if (old.get("system"), old.get("use", "home")) != kind)]
    if address:
        homes = [address, *(old for old in homes if old.get("use", "home") != "home")]
    return fhir.without_empty(patient | {"telecom": ways, "address": homes})
