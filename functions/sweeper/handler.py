"""Runs each minute and finishes turns whose execution was lost."""

from aws_lambda_powertools.utilities.typing import LambdaContext

from tucan.dispatch.services import services
from tucan.dispatch.sweeper import sweep
from tucan.models import Json
from tucan.telemetry import entry_point


@entry_point
def handler(event: Json, context: LambdaContext) -> Json:
    return {"due": sweep(services(), executions_lost=event.get("executionsLost") is True)}
