"""AWS clients, made on first use so that importing needs no AWS.

They come straight from botocore: what boto3 adds is not used, and is slow to import.
"""

from __future__ import annotations

from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any, cast

from botocore.config import Config
from botocore.credentials import Credentials
from botocore.session import Session

if TYPE_CHECKING:
    from types_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient
    from types_boto3_dynamodb import DynamoDBClient
    from types_boto3_s3 import S3Client
    from types_boto3_secretsmanager import SecretsManagerClient
    from types_boto3_stepfunctions import SFNClient

_CONFIG = Config(
    connect_timeout=3,
    read_timeout=10,
    retries={"mode": "standard", "max_attempts": 3},
    max_pool_connections=32,
    parameter_validation=False,
)
# Otherwise a presigned link names the global host, which redirects and so breaks its signature.
_S3 = Config(signature_version="s3v4", s3={"addressing_style": "virtual"})
_SLOW = Config(read_timeout=250, retries={"total_max_attempts": 1})
_making = Lock()  # Clients are thread-safe; the session that makes them is not.


@cache
def _session() -> Session:
    return Session()


@cache
def client(service: str, endpoint: str | None = None, *, slow: bool = False) -> Any:
    """A slow one waits as long as a function can run, and never sends a request twice."""
    config = _CONFIG.merge(_S3) if service == "s3" else _CONFIG.merge(_SLOW) if slow else _CONFIG
    with _making:
        return _session().create_client(service, endpoint_url=endpoint, config=config)


def credentials() -> Credentials | None:
    with _making:
        return _session().get_credentials()


def forget() -> None:
    """Read the endpoint and credentials afresh for later clients."""
    _session.cache_clear()
    client.cache_clear()


def dynamodb() -> DynamoDBClient:
    return cast("DynamoDBClient", client("dynamodb"))


def s3() -> S3Client:
    return cast("S3Client", client("s3"))


def step_functions() -> SFNClient:
    return cast("SFNClient", client("stepfunctions"))


def secrets() -> SecretsManagerClient:
    return cast("SecretsManagerClient", client("secretsmanager"))


def connections(endpoint: str) -> ApiGatewayManagementApiClient:
    return cast("ApiGatewayManagementApiClient", client("apigatewaymanagementapi", endpoint))
