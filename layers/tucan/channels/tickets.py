"""Socket tickets. A browser cannot set a header on a WebSocket, and a token in a URL would reach logs."""

import re
import secrets

from tucan.clinics.tokens import Bearer
from tucan.models import derived_id
from tucan.store.records import Record, Store, epoch
from tucan.store.table import ConflictError, Key

LIFETIME = 60


def _key(clinic: str, digest: str) -> Key:
    return Key(f"{clinic}#ticket#{digest}", "ticket")


class _Ticket(Record):
    digest: str
    bearer: Bearer
    expires: int

    @property
    def key(self) -> Key:
        return _key(self.bearer.principal.clinic, self.digest)

    def expires_at(self) -> int:
        return self.expires


def issue_ticket(store: Store, bearer: Bearer) -> str:
    secret = secrets.token_hex(24)
    store.commit(store.save(_Ticket(digest=derived_id(secret), bearer=bearer, expires=epoch() + LIFETIME)))
    return f"{bearer.principal.clinic}.{secret}"


def redeem_ticket(store: Store, text: str) -> Bearer | None:
    match = re.fullmatch(r"([\w.@-]{1,64})\.([0-9a-f]{48})", text)
    ticket = store.get(_Ticket, _key(match[1], derived_id(match[2]))) if match else None
    if ticket is None or ticket.expires < epoch():
        return None
    try:
        store.commit(store.remove(ticket))
    except ConflictError:
        return None
    return ticket.bearer
