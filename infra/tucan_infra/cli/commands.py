"""The subcommands, and the one place where a failure becomes one line."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, get_args

import typer
from botocore.exceptions import BotoCoreError, ClientError
from pydantic import ValidationError

from tucan import aws
from tucan.clinics.roles import Principal, Role
from tucan.errors import RefusedError, invalid
from tucan.models import Json, first_fault
from tucan_infra.cli import (
    clinics,
    doctor,
    evals,
    fhir_server,
    messengers,
    practice,
    prices,
    privacy,
    scenarios,
    usage,
    users,
)
from tucan_infra.config import CHOICE, chosen_file, load_config
from tucan_infra.connection import connect
from tucan_infra.sandbox import client

app = typer.Typer(
    help="An open clinical assistant for EU clinics.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (fhir_server.fhir, practice.letterhead, prices.price, prices.budget):
    clinics.app.command()(command)
app.add_typer(clinics.app, name="clinic")
app.add_typer(evals.app, name="eval")
app.add_typer(messengers.app, name="messenger")
app.add_typer(privacy.app, name="patient")
app.command()(privacy.backup)
app.command()(privacy.restore)
app.add_typer(scenarios.app, name="scenario")
app.add_typer(users.app, name="user")
app.command()(doctor.doctor)
app.command()(usage.usage)
app.command()(usage.inspect)

ClinicOption = Annotated[str, typer.Option("--clinic", metavar="ID")]
RoleOption = Annotated[str, typer.Option(metavar="R", help=", ".join(get_args(Role)), parser=str.lower)]
IdOption = Annotated[str | None, typer.Option(metavar="ID")]


@app.callback()
def choose(
    deployment: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            envvar=CHOICE,
            help="Work on the stack on AWS with these settings, not the sandbox.",
        ),
    ] = None,
) -> None:
    if deployment:
        os.environ[CHOICE] = str(deployment)


def _announce(line: str) -> None:
    with suppress(OSError):  # The terminal may be gone.
        print(line, flush=True)


@app.command()
def dev(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="4580, or a free one if that is taken.")
    ] = None,
    while_used: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Run the sandbox, with the demo clinic, until interrupted. Its data is under $TUCAN_HOME."""
    from tucan_infra.sandbox.server import run_sandbox

    status = _guarded(lambda: run_sandbox(port, _announce, while_used=while_used))
    os._exit(status)  # Python would wait for the emulator's threads, which never end.


@app.command()
def ask(
    text: str,
    clinic: ClinicOption = "demo",
    role: RoleOption = "doctor",
    patient: Annotated[str | None, typer.Option(metavar="ID", help="The open chart.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Approve read-backs, but never warnings.")] = False,
) -> None:
    """Run one turn, and ask its questions at the terminal."""
    from tucan_infra.cli.ask import ask_once

    raise typer.Exit(ask_once(text, clinic, role, patient, approve=yes))


@app.command()
def voice(
    files: Annotated[list[Path] | None, typer.Argument(metavar="[WAV]...", show_default=False)] = None,
    audio: Annotated[bool, typer.Option("--audio", help="Hear the files, each as one utterance.")] = False,
    clinic: ClinicOption = "demo",
    scenario: Annotated[str | None, typer.Option(metavar="ID", help="Without one, dictate commands.")] = None,
    patient: IdOption = None,
    role: RoleOption = "doctor",
    language: Annotated[str | None, typer.Option(metavar="L", parser=str.lower)] = None,
    resume: Annotated[str | None, typer.Option(metavar="ID", help="Go on with this session.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="WAV", help="Where the spoken replies go.")] = None,
) -> None:
    """Fill in a form or dictate commands, from files or a microphone. Prints the session's JSON last."""
    if (audio or out) and not files:
        raise invalid("--audio and --out need at least one file to hear")
    if not all(map(find_spec, ("livekit", "faster_whisper"))):
        raise invalid('voice needs its extra: pip install ".[voice]" in a clone')
    from tucan_infra.cli.voice import Wanted, talk

    raise typer.Exit(talk(Wanted(clinic, role, patient, scenario, language, resume), files or [], out))


@app.command()
def livekit(
    url: Annotated[str, typer.Option(envvar="LIVEKIT_URL")],
    key: Annotated[str, typer.Option(envvar="LIVEKIT_API_KEY")],
    secret: Annotated[str, typer.Option(envvar="LIVEKIT_API_SECRET")],
) -> None:
    """Set your own LiveKit server for calls, and print the ARN of the secret that holds it."""
    from tucan.channels.livekit import SECRET_NAME, LiveKit

    server = LiveKit(url=url, key=key, secret=secret)
    with connect():
        clinics.store_key(SECRET_NAME, server.model_dump_json())
        print(aws.secrets().describe_secret(SecretId=SECRET_NAME)["ARN"])


@app.command("import")
def import_files(files: list[Path], clinic: ClinicOption) -> None:
    """Import FHIR R4 Bundles, single resources and NDJSON. Nothing is stored unless all of it is valid."""
    from tucan.chart import fhir
    from tucan.chart.importer import checked, store_resources

    with checked(files) as resources, connect() as deployment:
        restricted, left_out = set(clinics.existing(deployment, clinic).restricted), Counter[str]()

        def is_open(resource: Json) -> bool:
            left_out.update(closed := restricted.intersection(fhir.patients_of(resource)))
            return not closed

        counts = store_resources(deployment.services.chart(clinic), filter(is_open, resources))
    for patient, count in left_out.items():
        print(f"{count} left out, since the chart {patient} is restricted.")
    kept = f", {counts['kept']} left as they were changed here" if counts["kept"] else ""
    print(f"{counts['added']} added, {counts['updated']} updated, {counts['unchanged']} unchanged{kept}.")


@app.command()
def token(
    clinic: ClinicOption,
    role: RoleOption,
    user: IdOption = None,
    practitioner: IdOption = None,
    patient: IdOption = None,
) -> None:
    """Print a sandbox bearer token, good for an hour."""
    who = Principal.model_validate(
        {"clinic": clinic, "role": role, "user": user or practitioner or patient or role}
        | {"practitioner": practitioner, "patient": patient}
    )
    with client.connect() as sandbox:
        clinics.existing(sandbox, clinic)
        print(sandbox.token(who))


@app.command()
def tools(
    as_json: Annotated[bool, typer.Option("--json")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="As the manual's page.")] = False,
) -> None:
    """List the tools, with the agents and roles that may use each."""
    from tucan_infra.cli import catalogue

    if as_json or markdown:
        print(json.dumps(catalogue.rows(), indent=2) if as_json else catalogue.page())
    else:
        catalogue.print_table()


@app.command()
def synth(
    out: Annotated[Path, typer.Option()],
    region: Annotated[str | None, typer.Option(help="Replaces that of the settings file.")] = None,
) -> None:
    """Write the production templates and their assets. Needs no AWS account."""
    from tucan_infra.app import synthesize

    synthesize(load_config(chosen_file(), {} if region is None else {"region": region}), out)
    print(f"Synthesised into {out}.")


def _guarded(command: Callable[[], object]) -> int:
    try:
        command()
    except RefusedError as refusal:
        reason = refusal.detail
    except ValidationError as error:
        reason = first_fault(error.errors())
    except (BotoCoreError, ClientError) as error:
        lost = isinstance(error, BotoCoreError) and not chosen_file()
        reason = "lost the connection to the sandbox" if lost else f"AWS: {error}"
    except OSError as error:
        reason = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    else:
        return 0
    print(f"tucan: {' '.join(reason.split())}", file=sys.stderr, flush=True)
    return 1


def main() -> None:
    sys.exit(_guarded(app))
