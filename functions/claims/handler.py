"""Cognito's token trigger: puts the clinic and role into the access token."""

from aws_lambda_powertools.utilities.typing import LambdaContext

from tucan.clinics.tokens import claims_for
from tucan.models import Json
from tucan.telemetry import entry_point


@entry_point
def handler(event: Json, context: LambdaContext) -> Json:
    claims = claims_for(event["request"]["userAttributes"])
    details = {"accessTokenGeneration": {"claimsToAddOrOverride": claims}}
    return event | {"response": {"claimsAndScopeOverrideDetails": details}}
