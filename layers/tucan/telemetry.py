"""Logging that holds ids, never patient text."""

import time
import traceback
from collections.abc import Callable
from functools import wraps
from pathlib import PurePath

from aws_lambda_powertools import Logger
from aws_lambda_powertools.utilities.typing import LambdaContext

from tucan.models import Json

logger = Logger()

Handler = Callable[[Json, LambdaContext], Json]


class FaultError(Exception):
    """Stands in for an exception whose message might quote a patient's data."""


def log_fault(fault: BaseException) -> None:
    """Log what kind of exception it was and where it came from, but not what it said."""
    frames = traceback.extract_tb(fault.__traceback__)
    logger.error(
        "fault",
        fault=type(fault).__name__,
        frames=[f"{PurePath(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames],
    )


def entry_point(handler: Handler) -> Handler:
    """Make a Lambda handler log one line per call and keep exception text out of logs and workflows."""

    @logger.inject_lambda_context(clear_state=True, log_event=False)
    @wraps(handler)
    def logged(event: Json, context: LambdaContext) -> Json:
        started = time.perf_counter()
        try:
            return handler(event, context)
        except Exception as fault:
            log_fault(fault)
            raise FaultError(type(fault).__name__) from None
        finally:
            logger.info("handled", ms=round((time.perf_counter() - started) * 1000))

    return logged
