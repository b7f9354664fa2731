"""One connection to an IRC server: lines in, lines out, and noticing when it has died."""

import asyncio
import re
import ssl
from collections.abc import Callable
from pathlib import Path

import irctokens

from ringside_bot.settings import IrcServer

CONNECT_SECONDS = 15.0
QUIET_SECONDS = 12.0
"""After this long with nothing read we ping, and after as long again we give up."""
LONGEST_LINE_BYTES = 16_384


class Dropped(Exception):
    """The connection is over. The message says why, for the person running the bot."""


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer

    @classmethod
    async def open(cls, server: IrcServer, ca_file: Path | None) -> "Connection":
        where = f"{server.host}:{server.port}"
        try:
            context = ssl.create_default_context(cafile=ca_file) if server.tls else None
        except OSError:
            raise Dropped("RINGSIDE_IRC_CA_FILE is not a readable certificate file") from None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                return cls(*await asyncio.open_connection(server.host, server.port, ssl=context))
        except ssl.SSLCertVerificationError as error:
            raise Dropped(f"{where} has a bad certificate ({error.verify_message})") from None
        except (OSError, UnicodeError) as error:
            raise Dropped(f"Can't reach {where} ({type(error).__name__})") from None

    def send(self, command: str, *params: str) -> None:
        # irctokens passes line breaks through, which would end this command and start another.
        line = irctokens.build(command, [re.sub(r"[\r\n\0]", " ", param) for param in params])
        self._writer.write(f"{line.format()}\r\n".encode(errors="replace"))

    async def listen(self, handle: Callable[[irctokens.Line], None]) -> None:
        """Raises `Dropped` in the end."""
        unfinished = b""
        while True:
            *lines, unfinished = (unfinished + await self._read()).split(b"\n")
            if len(unfinished) > LONGEST_LINE_BYTES:
                raise Dropped("The server is not speaking IRC")
            for raw in lines:
                if line := _parse(raw.rstrip(b"\r")):
                    handle(line)

    def close(self) -> None:
        self._writer.transport.abort()

    async def _read(self) -> bytes:
        for _ in range(2):
            try:
                async with asyncio.timeout(QUIET_SECONDS):
                    data = await self._reader.read(65_536)
            except TimeoutError:
                self.send("PING", "ringside")
            except OSError:
                raise Dropped("The connection to IRC was reset") from None
            else:
                if not data:
                    raise Dropped("The IRC server closed the connection")
                return data
        raise Dropped("The IRC server has gone silent")


def _parse(raw: bytes) -> irctokens.Line | None:
    try:
        text = raw.decode()
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    try:
        return irctokens.tokenise(text)
    except (ValueError, IndexError):
        return None
