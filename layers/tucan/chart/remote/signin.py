"""The three ways to sign in to a FHIR server: a bearer token, SMART backend services and SigV4."""

import time
import uuid
from collections.abc import Callable
from threading import Lock
from urllib.parse import urlencode

from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest

from tucan import aws
from tucan.clinics.clinic import FhirServer, SmartClient

Headers = dict[str, str]
PostForm = Callable[[str, str], dict[str, object]]

_ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
_ASSERTION_SECONDS = 240
"""SMART allows five minutes, by the server's clock."""
_RENEW_EARLY = 30


class SignIn:
    def __init__(self, settings: FhirServer, key: str, post_form: PostForm) -> None:
        self._settings, self._key, self._post_form = settings, key, post_form
        self._token, self._expires = "", 0.0
        self._renewing = Lock()

    def headers(self, method: str, url: str, body: bytes | None) -> Headers:
        if region := self._settings.aws_region:
            request = AWSRequest(method, url, data=body)
            SigV4Auth(aws.credentials(), "healthlake", region).add_auth(request)  # type: ignore[arg-type]
            return dict(request.headers.items())
        token = self._current(smart) if (smart := self._settings.smart) else self._key
        return {"Authorization": f"Bearer {token}"} if token else {}

    def forget(self, refused: Headers) -> bool:
        """Drop the token in these headers, if it is still in use. Returns whether another can be had."""
        with self._renewing:
            if refused.get("Authorization") == f"Bearer {self._token}":
                self._expires = 0.0
        return self._settings.smart is not None

    def _current(self, smart: SmartClient) -> str:
        """Parallel reads share one renewal, since a server may revoke a token when it gives the next."""
        with self._renewing:
            if time.monotonic() > self._expires:
                answer = self._post_form(str(smart.token_url), self._grant(smart))
                self._token = str(answer["access_token"])
                self._expires = time.monotonic() + float(str(answer.get("expires_in", 300))) - _RENEW_EARLY
            return self._token

    def _grant(self, smart: SmartClient) -> str:
        import jwt

        claims = {"iss": smart.client_id, "sub": smart.client_id, "aud": str(smart.token_url)}
        once = {"exp": int(time.time()) + _ASSERTION_SECONDS, "jti": uuid.uuid4().hex}
        assertion = jwt.encode(claims | once, self._key, smart.algorithm, {"kid": smart.key_id})
        grant = {"grant_type": "client_credentials", "scope": smart.scope}
        return urlencode(grant | {"client_assertion_type": _ASSERTION_TYPE, "client_assertion": assertion})
