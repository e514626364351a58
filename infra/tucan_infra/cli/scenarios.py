"""`tucan scenario`: checking, trying and saving FlowAgent's forms."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tucan.errors import invalid
from tucan_infra.assets import ROOT
from tucan_infra.cli.clinics import existing
from tucan_infra.cli.output import printable
from tucan_infra.connection import connect

if TYPE_CHECKING:  # FlowAgent is imported by the commands that use it, so that the others start quickly.
    from tucan.flow.form.plan import Plan
    from tucan.flow.scenarios import Source

app = typer.Typer(help="Check, try and save forms.", no_args_is_help=True)

Form = Annotated[
    Path,
    typer.Argument(
        metavar="FORM", help="A Questionnaire as JSON, a short form as YAML, or a bundled one's name."
    ),
]
OverlayOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="For a Questionnaire, as JSON or YAML.")
]
ClinicOption = Annotated[str, typer.Option("--clinic", metavar="ID")]

UNFINISHED = 3


def _text(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise invalid(f"{file}: not UTF-8 text") from None


def _overlay(file: Path) -> object:
    from tucan.flow.form.compiler import BrokenFormError
    from tucan.flow.form.shortform import parse_yaml

    try:
        return parse_yaml(_text(file))
    except BrokenFormError as error:
        raise invalid(f"{file}: {error.detail}") from None


def _source(form: Path, overlay: Path | None) -> "Source":
    from tucan.chart.importer import json_values
    from tucan.flow.scenarios import Source

    bundled = ROOT / "scenarios" / f"{form.name}.yaml"
    text = _text(bundled if not form.exists() and bundled.exists() else form)
    given = {"overlay": _overlay(overlay)} if overlay else {}
    if form.suffix.lower() != ".json" and not text.lstrip().startswith("{"):
        return Source.model_validate({"yaml": text} | given)
    values = [value for _, value in json_values(form)]
    if len(values) != 1:
        raise invalid(f"{form}: {'it holds more than one JSON value' if values else 'the file is empty'}")
    [content] = values
    wrapped = isinstance(content, dict) and "questionnaire" in content
    return Source.model_validate((content if wrapped else {"questionnaire": content}) | given)


def _compiled(form: Path, source: "Source") -> "Plan":
    from tucan.flow.form.compiler import BrokenFormError

    try:
        return source.compile()
    except BrokenFormError as error:
        print(*(f"{form}: {fault}" for fault in error.faults), sep="\n", file=sys.stderr)
        raise typer.Exit(1) from None


@app.command()
def check(form: Form, overlay: OverlayOption = None) -> None:
    """Name each fault by its place, and each feature that is not supported. Needs no sandbox."""
    plan = _compiled(form, _source(form, overlay))
    for note in plan.notes:
        print(f"{form}: note: {note}")
    print(f"{form}: ok. Items: {len(plan.items)}. Sections: {len(plan.sections)}.")


@app.command("try")
def try_out(
    form: Form,
    overlay: OverlayOption = None,
    language: Annotated[str, typer.Option(help="en or de")] = "en",
    born: Annotated[
        str, typer.Option(metavar="ISO", help="For a form that checks the birth date.")
    ] = "1980-01-01",
) -> None:
    """Talk through a form, with no sandbox, chart or model, and print the response."""
    from tucan.clinics.clinic import Clinic
    from tucan.flow.talk.engine import begin
    from tucan.flow.talk.state import State
    from tucan.flow.trial import after

    plan, clinic = (
        _compiled(form, _source(form, overlay)),
        Clinic.model_validate({"id": "try", "language": language.lower()}),
    )
    if plan.overlay.check_birth_date:
        print(f"(The patient was born on {born}.)")
    progress = begin(plan, State(clinic.language, born=born), clinic.now())
    while not progress.state.ending:
        print(printable(progress.state.say))
        try:
            line = input("> ").strip()
        except EOFError:
            raise typer.Exit(UNFINISHED) from None
        progress = after(progress, line) if line else progress
    print(printable(progress.state.say))
    print(json.dumps(progress.response(), indent=2, ensure_ascii=False))


@app.command()
def add(
    form: Form,
    clinic: ClinicOption = "demo",
    overlay: OverlayOption = None,
    scenario_id: Annotated[str | None, typer.Option("--id", help="By default the file's name.")] = None,
) -> None:
    """Save a form, as a new scenario or as the next version of one."""
    from tucan.flow.scenarios import Source, find_scenario, save_scenario

    source = Source.model_validate(dict(_source(form, overlay)) | {"id": scenario_id or form.stem})
    _compiled(form, source)
    with connect() as deployment:
        store = deployment.services.store
        update = find_scenario(store, existing(deployment, clinic).id, source.id or "") is not None
        scenario, plan = save_scenario(store, clinic, "tucan", source, update=update)
    print(
        *(f"note: {note}" for note in plan.notes),
        f"Saved {scenario.id} as version {scenario.version}.",
        sep="\n",
    )


@app.command("import")
def import_pdf(pdf: Path) -> None:
    """Print a fillable PDF's fields as the draft of a short form."""
    from tucan.flow.form.pdf import draft_from_pdf

    print(draft_from_pdf(pdf.read_bytes()), end="")
