"""Where a deployment's resources are. The stack gives each function only those it may use."""

import os
from functools import cache
from typing import Annotated

from pydantic import BaseModel, PositiveInt, StringConstraints

TRANSCRIPT_DAYS = 90

Arn = Annotated[str, StringConstraints(pattern="^(arn:.+)?$")]


class Settings(BaseModel, frozen=True):
    state_table: Annotated[str, StringConstraints(min_length=1)]
    chart_table: str = ""
    documents_bucket: str = ""
    turn_machine: Arn = ""
    flow_machine: Arn = ""
    socket_callback: str = ""
    messenger_function: Arn = ""
    token_issuer: str = ""
    token_client: str = ""
    token_keys: str = ""
    transcript_days: PositiveInt = TRANSCRIPT_DAYS


@cache
def settings() -> Settings:
    variables = {name: f"TUCAN_{name.upper()}" for name in Settings.model_fields}
    return Settings.model_validate({n: os.environ[v] for n, v in variables.items() if v in os.environ})
