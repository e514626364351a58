"""What a web page can and cannot reach in the sandbox."""

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.user import fetch

LIST_TABLES = {"X-Amz-Target": "DynamoDB_20120810.ListTables", "Content-Type": "application/x-amz-json-1.0"}
SIGNED = {"Authorization": "AWS4-HMAC-SHA256 Credential=test/20270101/eu-central-1/dynamodb/aws4_request"}


def test_other_origins_and_hosts_are_refused(dev, doctor):
    url, bearer = f"{dev.sandbox.api}/api/v1/agent/sessions", {"Authorization": f"Bearer {doctor.token}"}
    for headers in (
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": f"example.org:{dev.port}"},
    ):
        assert fetch("GET", url, None, bearer | headers).status == 403, headers
        assert fetch("OPTIONS", url, None, headers).status == 403, headers
    own = fetch("GET", url, None, bearer | {"Origin": dev.sandbox.api, "Sec-Fetch-Site": "same-origin"})
    assert (own.status, own.headers["Access-Control-Allow-Origin"]) == (200, None)
    ticket = doctor.call("POST", "/socket-tickets").body["ticket"]
    with (
        pytest.raises(InvalidStatus),
        connect(f"{dev.sandbox.socket}?ticket={ticket}", origin="https://example.org"),
    ):
        pass


def test_even_the_sandboxs_own_pages_cannot_call_the_emulator(dev):
    base, page = dev.sandbox.api, {"Origin": dev.sandbox.api}
    assert b"TableNames" in fetch("POST", f"{base}/", b"{}", LIST_TABLES | SIGNED).content
    assert fetch("POST", f"{base}/", b"{}", LIST_TABLES).status == 403
    for path in (
        "/",
        "/api/v1/x",
        "/_ministack/config",
        f"/_aws/execute-api/{dev.sandbox.outputs['SocketApi']}/live/@connections/x",
    ):
        answer = fetch("POST", base + path, b"{}", LIST_TABLES | SIGNED | page)
        assert (answer.status in (403, 404), b"TableNames" in answer.content) == (True, False), path
    bucket = dev.sandbox.outputs["DocumentsBucket"]
    for path in (
        f"/{bucket}/",
        f"/{bucket}/?X-Amz-Signature=0",
        "/2015-03-31/functions/.well-known/jwks.json",
        "/../LICENSE",
    ):
        assert fetch("GET", base + path, None, page).status in (403, 404), path
    assert b"<h1>" in fetch("GET", f"{base}/", None, page).content
