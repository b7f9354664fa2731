"""Blocking clients, lean enough not to be what is measured."""

import json
import socket
import time

PATIENCE_SECONDS = 120


class Client:
    def __init__(self, port):
        self._socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._stream = self._socket.makefile("rb")

    def send(self, text):
        self._socket.sendall(f"{text}\r\n".encode())

    def close(self):
        self._stream.close()
        self._socket.close()

    def _line(self):
        # ngircd holds a line back until the one before is acknowledged, which can take 40 ms.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        if not (line := self._stream.readline()):
            raise ConnectionError("The server hung up.")
        return line.decode(errors="replace").rstrip()


class Person(Client):
    def __init__(self, port, nick, channel):
        super().__init__(port)
        self.nick = nick
        self.send(f"NICK {nick}\r\nUSER {nick} 0 * :{nick}")
        self.until(" 001 ")
        self.send(f"JOIN {channel}")
        self.until(" 366 ")

    def until(self, *texts):
        """The next line that has any of these."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            line = self._line()
            if line.startswith("PING"):
                self.send(line.replace("PING", "PONG", 1))
            elif any(text in line for text in texts):
                return line
        raise TimeoutError(f"{self.nick} never saw {texts}.")

    def hears(self, bot, text=""):
        """The bot's next line that has this text."""
        while True:
            _, verb, rest = self.until(f":{bot}!").split(" ", 2)
            if verb == "QUIT":
                raise ConnectionError(f"{bot} left IRC {rest}")
            if verb == "PRIVMSG" and text in rest:
                return rest.partition(" :")[2]

    def catch_up(self):
        self.send("PING :caught-up")
        self.until(":caught-up")


class Overlay(Client):
    """The WebSocket that pushes the state."""

    def __init__(self, port):
        super().__init__(port)
        self.send(
            f"GET /ws HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
        )
        if " 101 " not in (status := self._line()):
            raise ConnectionError(status)
        while self._line():
            pass
        self._read_state()

    def until(self, condition):
        """When the first state whose bout meets the condition was read."""
        while not (self.bout and condition(self.bout)):
            self._read_state()
        return self._read_at

    def _read_state(self):
        ping, text = 0x89, 0x81
        kind, size = self._stream.read(2)
        if size >= 126:
            size = int.from_bytes(self._stream.read(2 if size == 126 else 8))
        payload = self._stream.read(size)
        if kind == text:
            self._read_at = time.perf_counter()
            self.state = json.loads(payload)
            self.bout = self.state["bout"]
        elif kind == ping:
            self._socket.sendall(bytes([0x8A, 0x80 | size, 0, 0, 0, 0]) + payload)
