"""Sessions in Redis. Each step is one Lua script, and so one atomic round trip."""

import math
from collections.abc import Callable
from typing import Any

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.sessions.redis_client import Call, RedisClient, Script
from dialog_runtime.sessions.shared import ABANDONED_S, Locked, SharedStore

# `index` orders the sessions by when they end, which lets them be counted and bounded.
_PREAMBLE = """
local session, lease, index = unpack(KEYS)
local holder, now = ARGV[1], tonumber(ARGV[2])
local function is_alive()
    return tonumber(redis.call('ZSCORE', index, session) or '-inf') >= now
end
local function read()
    return is_alive() and redis.call('GET', session)
end
local function release()
    return redis.call('HGET', lease, 'holder') == holder and redis.call('DEL', lease)
end
"""
# Takes the session as JSON, the time when it ends, and the milliseconds until then.
_KEEP = """
redis.call('ZADD', index, ARGV[4], session)
if redis.call('PTTL', index) < tonumber(ARGV[5]) then redis.call('PEXPIRE', index, ARGV[5]) end
return redis.call('SET', session, ARGV[3], 'PX', ARGV[5])
"""


def _script(body: str) -> Script:
    return Script(_PREAMBLE + body)


_READ = _script("return read()")
_LOCK = _script(f"""
local time = redis.call('TIME')
local seconds = time[1] + time[2] / 1e6
local held = redis.call('HMGET', lease, 'holder', 'until')
if held[1] and held[1] ~= holder and tonumber(held[2]) > seconds then return false end
redis.call('HSET', lease, 'holder', holder, 'until', seconds + ARGV[3])
redis.call('EXPIRE', lease, {ABANDONED_S})
return {{read()}}
""")
_RELEASE = _script("return release()")
_WRITE = _script(f"""
if not release() then return false end
redis.call('ZREMRANGEBYSCORE', index, '-inf', '(' .. ARGV[2])
redis.call('ZREM', index, session)
while redis.call('ZCARD', index) >= tonumber(ARGV[6]) do redis.call('DEL', redis.call('ZPOPMIN', index)[1]) end
{_KEEP}""")
_REPLACE = _script(f"""
local opening = ARGV[6]
if redis.call('GETRANGE', session, 0, #opening - 1) ~= opening then return false end
if redis.call('EXISTS', lease) == 1 or not is_alive() then return false end
{_KEEP}""")
_ERASE = _script("return release() and redis.call('ZREM', index, session) and redis.call('DEL', session) and true")
_COUNT = _script("return redis.call('ZCOUNT', index, ARGV[2], '+inf')")


class RedisStore(SharedStore):
    can_replace = True

    def __init__(self, url: str, limits: SessionsSpec, clock: Callable[[], float]) -> None:
        super().__init__(limits, clock)
        self._client = RedisClient(url, limits.timeout_s, self.workers)
        self._prefix = f"dialog-runtime:{self._namespace}"

    def release(self, name: str) -> None:
        self._client.run(self._call(_RELEASE, name))

    def count(self) -> int:
        return int(self._client.run(self._call(_COUNT, "")))

    def _read(self, name: str) -> str | None:
        return self._client.run(self._call(_READ, name)) or None

    def _lock(self, name: str) -> Locked | None:
        return _locked(self._client.run(self._call(_LOCK, name, self.limits.lease_s)))

    async def _alock(self, name: str) -> Locked | None:
        return _locked(await self._client.arun(self._call(_LOCK, name, self.limits.lease_s)))

    def _write(self, name: str, stored: str, idle_s: float) -> bool:
        return bool(self._client.run(self._keeping(_WRITE, name, stored, idle_s, self.limits.max)))

    async def _awrite(self, name: str, stored: str, idle_s: float) -> bool:
        return bool(await self._client.arun(self._keeping(_WRITE, name, stored, idle_s, self.limits.max)))

    def _replace(self, name: str, stored: str, idle_s: float, opening: str) -> bool:
        return bool(self._client.run(self._keeping(_REPLACE, name, stored, idle_s, opening)))

    async def _areplace(self, name: str, stored: str, idle_s: float, opening: str) -> bool:
        return bool(await self._client.arun(self._keeping(_REPLACE, name, stored, idle_s, opening)))

    def _erase(self, name: str) -> bool:
        return bool(self._client.run(self._call(_ERASE, name)))

    def _keeping(self, script: Script, name: str, stored: str, idle_s: float, last: str | int) -> Call:
        """A call of a script that ends in `_KEEP`."""
        return self._call(script, name, stored, self._clock() + idle_s, math.ceil(idle_s * 1000), last)

    def _call(self, script: Script, name: str, *arguments: str | float) -> Call:
        keys = f"{self._prefix}:session:{name}", f"{self._prefix}:lease:{name}", f"{self._prefix}:index"
        return Call(script, (len(keys), *keys, self._holder, self._clock(), *arguments))


def _locked(answer: Any) -> Locked | None:
    return Locked(answer[0] or None) if answer else None
