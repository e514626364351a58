"""Refusals that reach a caller, each with a stable code."""

from http import HTTPStatus


class RefusedError(Exception):
    """A request that cannot be served. The detail names the cause and never quotes patient text."""

    def __init__(self, status: HTTPStatus, code: str, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail

    def problem(self) -> dict[str, str | int]:
        """The RFC 9457 body."""
        return {
            "type": "about:blank",
            "title": self.status.phrase,
            "status": self.status.value,
            "code": self.code,
            "detail": self.detail,
        }


def invalid(detail: str) -> RefusedError:
    return RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, "invalid_request", detail)


def not_found(what: str) -> RefusedError:
    return RefusedError(HTTPStatus.NOT_FOUND, "not_found", f"There is no such {what}.")


def unauthorized(detail: str) -> RefusedError:
    return RefusedError(HTTPStatus.UNAUTHORIZED, "unauthorized", detail)


def forbidden(detail: str) -> RefusedError:
    return RefusedError(HTTPStatus.FORBIDDEN, "permission_denied", detail)


def conflict(code: str, detail: str) -> RefusedError:
    return RefusedError(HTTPStatus.CONFLICT, code, detail)


def internal() -> RefusedError:
    return RefusedError(
        HTTPStatus.INTERNAL_SERVER_ERROR, "internal_error", "Something went wrong. Try again."
    )
