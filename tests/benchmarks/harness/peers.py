"""Sopel and Limnoria, each in its own cached environment, unthrottled and aimed at loopback."""

import functools
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.benchmarks.harness.processes import child, scratch_folder
from tests.support.tools import as_nobody, program

VERSIONS = {"sopel": "8.0.4", "limnoria": "2026.10.4"}
# Not under the home folder, which a peer that has given up root may be unable to read.
CACHE = Path(tempfile.gettempdir()) / f"ringside-peers-{os.getuid()}"

SOPEL = """
[core]
host = 127.0.0.1
port = {room.port}
use_ssl = false
nick = {room.bot}
owner = nobody
channels = "{room.channel}"
prefix = !
enable = dice
flood_max_wait = 0
antiloop_threshold = 0
"""

LIMNORIA = """
supybot.networks: loopback
supybot.networks.loopback.servers: 127.0.0.1:{room.port}
supybot.networks.loopback.ssl: False
supybot.networks.loopback.channels: {room.channel}
supybot.nick: {room.bot}
supybot.reply.whenAddressedBy.chars: !
supybot.plugins: Games
supybot.plugins.Games: True
supybot.plugins.alwaysLoadImportant: False
supybot.protocols.irc.throttleTime: 0
supybot.abuse.flood.command: False
supybot.log.level: WARNING
supybot.log.stdout.level: WARNING
"""


def sopel(room):
    return _peer("sopel", SOPEL.format(room=room), "sopel", "start", "--config")


def limnoria(room):
    return _peer("limnoria", LIMNORIA.format(room=room), "supybot")


def described():
    """The peers that this run used, if any."""
    if not _interpreter.cache_info().currsize:
        return ""
    names = " and ".join(f"{name.title()} {version}" for name, version in VERSIONS.items())
    path, version = _interpreter()
    same = path == Path(sys.executable).resolve()
    return f"{names} on {'the same Python' if same else f'another build, {version}'}."


@contextmanager
def _peer(package, settings, script, *arguments):
    executable = _environment(package) / "bin" / script
    with scratch_folder() as folder:
        config = folder / "bot.cfg"
        config.write_text(settings)
        for path in (folder, config):
            os.chown(path, as_nobody().get("user", -1), -1)
        with child(folder, executable, *arguments, config, **as_nobody()) as process:
            yield process


def _environment(package):
    CACHE.mkdir(0o755, exist_ok=True)
    if CACHE.lstat().st_uid != os.getuid():
        raise PermissionError(f"{CACHE} is someone else's.")
    python, version = _interpreter()
    folder = CACHE / f"{package}-{VERSIONS[package]}-{version.replace(' ', '')}"
    if not (installed := folder / "installed").exists():
        pin = f"{package}=={VERSIONS[package]}"
        for arguments in (
            ("venv", "--clear", "--python", python, folder),
            ("pip", "install", "--compile-bytecode", "--python", folder, pin),
        ):
            subprocess.run([program("uv"), "--quiet", *arguments], cwd=CACHE, check=True)
        installed.touch()
    return folder


@functools.cache
def _interpreter():
    """Ours, if the peers' user can run it; else the system's."""
    for path in (Path(sys.executable).resolve(), Path("/usr/bin/python3")):
        with suppress(OSError, subprocess.CalledProcessError):
            return path, subprocess.check_output([path, "-V"], text=True, **as_nobody()).strip()
    raise RuntimeError("The peers won't run as root, and the user nobody can run no Python.")
