"""`tucan clinic`: tenants and their models."""

from datetime import datetime
from typing import Annotated, get_args

import typer

from tucan import aws
from tucan.clinics.clinic import MODEL_KEY_PREFIX, Clinic, ModelSettings, Provider, SecretVersion
from tucan.errors import invalid
from tucan.llm.providers import check_residency, provider_at
from tucan.store.table import retrying
from tucan_infra.sandbox.client import Sandbox, connect

app = typer.Typer(help="Add a clinic or set its model.", no_args_is_help=True)

ClinicId = Annotated[str, typer.Argument(metavar="ID")]
PriceOption = Annotated[tuple[str, str] | None, typer.Option(metavar="IN OUT", help="For a million tokens.")]


def existing(sandbox: Sandbox, clinic_id: str) -> Clinic:
    clinic = sandbox.services.store.get(Clinic, Clinic.key_of(Clinic(id=clinic_id).id))
    if clinic is None:
        raise invalid(f"there is no clinic {clinic_id}; add it with: tucan clinic add {clinic_id}")
    return clinic


def _frozen(clinic: Clinic, now: str) -> Clinic:
    try:
        moment = datetime.fromisoformat(now)
    except ValueError:
        raise invalid("now: not an ISO time such as 2027-03-22T09:00+01:00") from None
    return clinic.but(frozen_at=moment if moment.tzinfo else moment.replace(tzinfo=clinic.zone))


@app.command()
def add(
    clinic_id: ClinicId,
    timezone: str = "Europe/Berlin",
    language: Annotated[str, typer.Option(help="en or de: for messages that do not show their own.")] = "en",
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Freeze the clinical clock.")] = None,
) -> None:
    """Add a clinic."""
    clinic = Clinic.model_validate({"id": clinic_id, "timezone": timezone, "language": language.lower()})
    clinic = _frozen(clinic, now) if now else clinic
    with connect() as sandbox:
        store = sandbox.services.store

        def store_once() -> None:
            stored = store.get(Clinic, clinic.key)
            if stored is None:
                store.commit(store.save(clinic))
            elif stored.but(rev=0, model=None).model_dump() != clinic.model_dump():
                raise invalid(f"the clinic {clinic_id} exists already, with other settings")

        retrying(store_once)
    print(f"The clinic {clinic_id} is ready.")


def _store_key(clinic_id: str, key: str) -> SecretVersion:
    secrets, name = aws.secrets(), MODEL_KEY_PREFIX + clinic_id
    try:
        version = secrets.create_secret(Name=name, SecretString=key)["VersionId"]
    except secrets.exceptions.ResourceExistsException:
        version = secrets.put_secret_value(SecretId=name, SecretString=key)["VersionId"]
    return SecretVersion(name=name, version=version)


@app.command()
def model(
    clinic_id: ClinicId,
    url: Annotated[str, typer.Option(help="The base URL, usually ending in /v1.")],
    name: Annotated[str, typer.Option()],
    key: Annotated[str | None, typer.Option(envvar="TUCAN_MODEL_KEY")] = None,
    provider: Annotated[
        str | None, typer.Option(help=f"{', '.join(get_args(Provider))}. Guessed from the URL.")
    ] = None,
    timeout: Annotated[float, typer.Option(help="Seconds of silence after which a call is given up.")] = 20,
    price: PriceOption = None,
    cheap_name: Annotated[str | None, typer.Option(help="The model that narrates and rephrases.")] = None,
    cheap_price: PriceOption = None,
    rephrase: Annotated[
        bool, typer.Option("--rephrase", help="Let it try to reword requests as shorthand.")
    ] = False,
    reasoning_effort: Annotated[
        str | None, typer.Option(help="Replaces the provider profile's choice.")
    ] = None,
) -> None:
    """Set the clinic's OpenAI-compatible model. This replaces all of its earlier model settings."""
    prices = {"price": price, "cheap_price": cheap_price}
    settings = ModelSettings.model_validate(
        {
            "url": url.strip().removesuffix("/").removesuffix("/chat/completions"),
            "name": name,
            "provider": provider or "other",
        }
        | {
            "timeout": timeout,
            "cheap_name": cheap_name,
            "rephrase": rephrase,
            "reasoning_effort": reasoning_effort,
        }
        | {field: {"input": pair[0], "output": pair[1]} for field, pair in prices.items() if pair}
    )
    settings = settings.but(provider=provider or provider_at(str(settings.url)))
    check_residency(settings)
    with connect() as sandbox:
        store = sandbox.services.store
        existing(sandbox, clinic_id)
        settings = settings.but(
            key_secret=_store_key(clinic_id, key.strip()) if key and key.strip() else None
        )
        retrying(lambda: store.commit(store.save(existing(sandbox, clinic_id).but(model=settings))))
    print(f"The clinic {clinic_id} now uses {name}, with the provider profile {settings.provider}.")
