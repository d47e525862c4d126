"""A limit on a request's headers. uvicorn's fast parser has none, and would hold an endless header in memory."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 2**16
"""It is checked after each read from the socket, so headers that end within the same read may be longer."""


class HeaderLimitingProtocol(HttpToolsProtocol):
    _header_bytes = 0
    """Received since the parser last handed something on. A chunked body may have more headers after it."""

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are over the limit of {MAX_HEADER_BYTES:,} bytes.")

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)
