"""Sessions in Redis. Each step is one Lua script, and so one atomic round trip."""

import math
from collections.abc import Callable
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.errors import InputError
from dialog_runtime.sessions.shared import ABANDONED_S, MAX_THREADS, Locked, SharedStore
from dialog_runtime.sessions.store import unreachable
from dialog_runtime.system.workers import Workers

# `index` orders the sessions by when they end, which lets them be counted and bounded.
_PREAMBLE = """
local session, lease, index = unpack(KEYS)
local holder, now = ARGV[1], tonumber(ARGV[2])
local function read()
    return tonumber(redis.call('ZSCORE', index, session) or '-inf') >= now and redis.call('GET', session)
end
local function release()
    return redis.call('HGET', lease, 'holder') == holder and redis.call('DEL', lease)
end
"""
_READ = "return read()"
_LOCK = f"""
local time = redis.call('TIME')
local seconds = time[1] + time[2] / 1e6
local held = redis.call('HMGET', lease, 'holder', 'until')
if held[1] and held[1] ~= holder and tonumber(held[2]) > seconds then return false end
redis.call('HSET', lease, 'holder', holder, 'until', seconds + ARGV[3])
redis.call('EXPIRE', lease, {ABANDONED_S})
return {{read()}}
"""
_RELEASE = "return release()"
_WRITE = """
if not release() then return false end
local stored, ends, idle_ms, most = unpack(ARGV, 3)
redis.call('ZREMRANGEBYSCORE', index, '-inf', '(' .. ARGV[2])
redis.call('ZREM', index, session)
while redis.call('ZCARD', index) >= tonumber(most) do redis.call('DEL', redis.call('ZPOPMIN', index)[1]) end
redis.call('ZADD', index, ends, session)
if redis.call('PTTL', index) < tonumber(idle_ms) then redis.call('PEXPIRE', index, idle_ms) end
return redis.call('SET', session, stored, 'PX', idle_ms)
"""
_ERASE = "return release() and redis.call('ZREM', index, session) and redis.call('DEL', session) and true"
_COUNT = "return redis.call('ZCOUNT', index, ARGV[2], '+inf')"


class RedisStore(SharedStore):
    def __init__(self, url: str, limits: SessionsSpec, clock: Callable[[], float]) -> None:
        super().__init__(limits, clock)
        self.workers = Workers(MAX_THREADS, limits.timeout_s, inline=True)
        try:
            client = redis.Redis.from_url(
                url,
                decode_responses=True,
                socket_timeout=limits.timeout_s,
                socket_connect_timeout=limits.timeout_s,
                retry=Retry(NoBackoff(), 1, (redis.ConnectionError,)),  # For a connection that was dropped.
            )
            client.connection_pool.connection_class(**client.connection_pool.connection_kwargs)  # Checks the options.
        except (ValueError, TypeError) as error:
            raise InputError("The session store's URL is not one that redis-py reads. Check it.") from error
        scripts = (_READ, _LOCK, _RELEASE, _WRITE, _ERASE, _COUNT)
        self._scripts = {script: client.register_script(_PREAMBLE + script) for script in scripts}

    def release(self, name: str) -> None:
        self._run(_RELEASE, name)

    def count(self) -> int:
        return int(self._run(_COUNT, ""))

    def _read(self, name: str) -> str | None:
        return self._run(_READ, name) or None

    def _lock(self, name: str) -> Locked | None:
        locked = self._run(_LOCK, name, self.limits.lease_s)
        return Locked(locked[0] or None) if locked else None

    def _write(self, name: str, stored: str, idle_s: float) -> bool:
        return bool(self._run(_WRITE, name, stored, self._clock() + idle_s, math.ceil(idle_s * 1000), self.limits.max))

    def _erase(self, name: str) -> bool:
        return bool(self._run(_ERASE, name))

    def _run(self, script: str, name: str, *arguments: str | float) -> Any:
        prefix = f"dialog-runtime:{self._namespace}"
        keys = [f"{prefix}:session:{name}", f"{prefix}:lease:{name}", f"{prefix}:index"]
        try:
            return self._scripts[script](keys, [self._holder, self._clock(), *arguments])
        except redis.RedisError as error:
            raise unreachable(error) from error
