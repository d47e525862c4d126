import socket
from contextlib import suppress

import httpx
import pytest
from production.processes import BACKEND, bot_server

MEGABYTE = 2**20
CHUNKED = b"POST /v1/turns HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n0\r\n"


@pytest.fixture(scope="module")
def server(trained_diner, tmp_path_factory):
    with bot_server(trained_diner, tmp_path_factory.mktemp("server"), "--no-reload") as server:
        yield server


@pytest.mark.parametrize("start", [b"GET /health HTTP/1.1\r\nName: ", b"GET /health?", CHUNKED + b"Name: "])
def test_an_endless_header_ends_the_connection(server, start):
    sent = 0
    with socket.create_connection(("127.0.0.1", server.port)) as connection, suppress(ConnectionError):
        connection.sendall(start)
        while sent < 30 * MEGABYTE:  # Several times what the sockets' own buffers hold.
            sent += connection.send(b"a" * MEGABYTE)
    assert sent < 30 * MEGABYTE


def test_long_headers_and_bodies_within_their_limits_share_a_connection(server):
    body = b'{"text": "hello"}'.ljust(MEGABYTE)
    with httpx.Client(base_url=server.url, headers={**BACKEND, "Cookie": "a" * 60_000}, trust_env=False) as http:
        statuses = [http.post("/v1/turns", content=content).status_code for content in (body, body, body + b" ")]
    assert statuses == [200, 200, 413]
