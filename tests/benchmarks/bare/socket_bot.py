"""The least that an IRC bot can do: socket_bot.py PORT NICK CHANNEL"""

import socket
import sys

port, nick, channel = sys.argv[1:]
command, reply = f" {channel} :!echo\r\n".encode(), f"PRIVMSG {channel} :echo\r\n".encode()

with socket.create_connection(("127.0.0.1", int(port))) as server:
    server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server.sendall(f"NICK {nick}\r\nUSER {nick} 0 * :{nick}\r\n".encode())
    for line in server.makefile("rb"):
        if line.endswith(command):
            server.sendall(reply)
        elif line.startswith(b"PING"):
            server.sendall(line.replace(b"PING", b"PONG", 1))
        elif line.split(b" ", 2)[1] == b"001":
            server.sendall(f"JOIN {channel}\r\n".encode())
