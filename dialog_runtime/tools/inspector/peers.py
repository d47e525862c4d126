"""Which user of this machine is at the other end of a loopback connection."""

import os
from contextlib import suppress
from pathlib import Path

_SOCKET_TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))


def is_other_user(client_port: int, server_port: int) -> bool:
    """Only Linux tells, in its tables of sockets. Root can read the bot's files anyway."""
    ends = f":{client_port:04X}", f":{server_port:04X}"
    for table in _SOCKET_TABLES:
        with suppress(OSError):
            for _, local, remote, _, _, _, _, user, *_ in map(str.split, table.read_text().splitlines()[1:]):
                if (local[-5:], remote[-5:]) == ends and int(user) not in (0, os.geteuid()):
                    return True
    return False
