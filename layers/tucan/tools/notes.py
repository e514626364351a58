"""Clinical notes."""

import base64
from email.message import Message
from itertools import islice

from pydantic import Field

from tucan.chart import fhir
from tucan.language.voice import Markdown, join
from tucan.models import Json
from tucan.tools.base import AboutPatient, Result, ToolContext
from tucan.tools.registry import tool

_CHARACTERS = 10_000
"""For all the notes of one answer."""


class ListNotes(AboutPatient):
    count: int = Field(5, ge=1, le=20, description="How many, newest first")


def _text_of(attachment: Json) -> str | None:
    header = Message()
    header["Content-Type"] = attachment.get("contentType", "text/plain")
    if header.get_content_maintype() != "text" or "data" not in attachment:
        return None
    try:
        return base64.b64decode(attachment["data"]).decode(header.get_content_charset("utf-8"), "replace")
    except (ValueError, LookupError):
        return None


def _row(note: Json, room: int, ctx: ToolContext) -> tuple[Markdown, Json]:
    attachments = [content["attachment"] for content in note["content"]]
    title = (
        attachments[0].get("title")
        or note.get("description")
        or fhir.label(note.get("type"))
        or ctx.say("note.untitled")
    )
    text = "\n".join(filter(None, map(_text_of, attachments)))
    body = join(" ", [text[:room], ctx.say("shortened") if len(text) > room else ""]) or ctx.say(
        "note.not_text"
    )
    day = ctx.day_of(note)
    card = {"title": title, "date": str(day), "text": text[:room], "reference": fhir.reference_to(note)}
    return ctx.say("note", day=day, title=title, text=body), card


@tool("DocumentReference.read", context=True)
def list_clinical_notes(args: ListNotes, ctx: ToolContext) -> Result:
    """Recent clinical notes with their text."""
    current = ctx.chart.search("DocumentReference", ctx.patient["id"], status="current", page=args.count + 1)
    notes = list(
        islice((note for note in current if note.get("docStatus") != "entered-in-error"), args.count + 1)
    )
    shown = notes[: args.count]
    rows = [_row(note, _CHARACTERS // len(shown), ctx) for note in shown]
    result = ctx.listing("notes", rows, empty=ctx.say("notes.none"))
    older = ctx.say("notes.older") if len(notes) > args.count > 1 else ""
    return Result(join("\n\n", [result.text, older]), result.card)
