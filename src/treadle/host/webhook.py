"""Tells one URL when a thread starts to wait on a person or a run fails, signed as Standard Webhooks has it.

The place reached is kept in the store, so what happened while the server was down is sent when it is back. Each
message is sent at least once, in order, under an id that a repeat keeps.
"""

import asyncio
import base64
import binascii
import hmac
import json
import logging
import time
from typing import Any

import aiohttp
import msgspec

from treadle import config
from treadle.core import events as ev
from treadle.core.errors import NotFoundError, StoreError
from treadle.dispatch.fleet import Fleet
from treadle.store import duties, sql
from treadle.store.records import receipts
from treadle.store.store import Store
from treadle.store.thread import Thread

POLL_SECONDS = 0.2
TIMEOUT_SECONDS = 15
PAUSES = (0.5, 1, 2, 5, 10, 30, *[60] * 60)  # between attempts: about an hour in all
REFUSED_ATTEMPTS = 3  # for a 4xx, which waiting will not mend
_PLACE = "server", b"webhook"

log = logging.getLogger("treadle")


class Webhook:
    def __init__(self, store: Store, given: config.Webhook, fleet: Fleet) -> None:
        self._store, self._fleet = store, fleet
        self._url = given.url
        self._key = given.secret.encode()
        self._after = 0
        if given.secret.startswith("whsec_"):
            try:
                self._key = base64.b64decode(given.secret.removeprefix("whsec_"), validate=True)
            except binascii.Error:
                raise config.wrong("after whsec_, `webhook.secret` must be base64") from None

    async def start(self) -> None:
        kept = await self._store.logs.read(receipts.get(*_PLACE))
        if kept is None:
            await self._reach(await self._store.logs.read(duties.last_notice()))

    async def keep_sending(self) -> None:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS)) as session:
            while True:
                try:
                    if self._fleet.sends_webhook:
                        await self._send_new(session)
                except StoreError as error:
                    log.warning("The webhook cannot read the store: %s", error.message)
                await asyncio.sleep(POLL_SECONDS)

    async def _send_new(self, session: aiohttp.ClientSession) -> None:
        kept = await self._store.logs.read(receipts.get(*_PLACE))  # another server may have been sending
        self._after = max(self._after, int(kept or 0))
        while self._fleet.sends_webhook and (notices := await self._store.logs.read(duties.notices(self._after, 500))):
            for notice in notices:
                if notice.alarm and (message := await self._message(notice)):
                    await self._deliver(session, receipts.key(notice.thread, notice.id).hex(), message)
                    await self._reach(notice.id)
                self._after = notice.id
            await asyncio.sleep(0)

    async def _reach(self, id: int) -> None:
        await self._store.logs.write(sql.run, [receipts.put(*_PLACE, b"%d" % id)])
        self._after = id

    async def _message(self, notice: duties.Notice) -> dict[str, Any] | None:
        """It names the thread, and holds no message or argument. A member's news comes through its lead."""
        thread = Thread(self._store, notice.thread, notice.branch)
        try:
            if (info := await thread.info()).lead:
                return None
            branch = await thread.view()
            event, state = await branch.event(notice.seq), await branch.state_at(notice.seq)
        except NotFoundError:
            return None
        data: dict[str, Any] = {"thread_id": info.id, "branch": notice.branch, "name": info.name}
        data |= {"agent": info.agent, "account": info.account, "node_id": info.node_id}
        if notice.alarm == "waiting":
            data["pending"] = msgspec.to_builtins(state.addresses)
        else:
            error = event.data.error if isinstance(event.data, ev.RunEnded) else None
            data["error"] = msgspec.to_builtins(error or ev.RunError("reported", "the agent says that its run failed"))
        kind = "thread.waiting" if notice.alarm == "waiting" else "run.failed"
        return {"type": kind, "timestamp": event.at.isoformat(), "data": data}

    async def _deliver(self, session: aiohttp.ClientSession, id: str, message: dict[str, Any]) -> None:
        body = json.dumps(message).encode()
        for attempt, pause in enumerate(PAUSES, 1):
            now = str(int(time.time()))
            signature = base64.b64encode(hmac.digest(self._key, f"{id}.{now}.".encode() + body, "sha256")).decode()
            headers = {"webhook-id": id, "webhook-timestamp": now, "webhook-signature": f"v1,{signature}"}
            try:
                async with session.post(
                    self._url, data=body, headers={**headers, "content-type": "application/json"}, allow_redirects=False
                ) as response:
                    if 200 <= response.status < 300:
                        return
                    problem = f"status {response.status}"
                    if response.status < 500 and response.status not in (408, 429) and attempt >= REFUSED_ATTEMPTS:
                        break
            except (aiohttp.ClientError, TimeoutError, ValueError) as error:
                problem = type(error).__name__  # its text may hold the URL, and that a secret
            log.warning("The webhook failed with %s", problem)
            await asyncio.sleep(pause)
        log.error("The webhook has given up on %s for thread %s", message["type"], message["data"]["thread_id"])
