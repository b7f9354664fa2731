"""Every setting, and how to read it as people really type it."""

import ipaddress
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

import platformdirs
import pytimeparse2
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    PlainValidator,
    SecretStr,
    TypeAdapter,
    ValidationInfo,
)

from ringside_bot.base.errors import Problem
from ringside_bot.settings.channels import irc_names, join_keys, twitch_logins
from ringside_bot.settings.discord import Listed, by_ring, listed, role, token
from ringside_bot.settings.rules_files import RulesFolder, SavedRules
from ringside_engine.words import DEFAULT_RULES, Rules, is_rule_word, parse_rules

BAKED_IN_CLIENT_ID = Path(__file__).parents[1] / "client-id.txt"
LONGEST_PATH = 1000
_RULES_DIR = "rules"


@dataclass(frozen=True)
class IrcServer:
    host: str
    port: int
    tls: bool


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def checked_client_id(text: str) -> str:
    if not re.fullmatch(r"[\w-]+", text, re.ASCII):
        raise ValueError("copy the Client ID alone from your app's page; it has no spaces")
    return text


def _irc_server(text: str) -> IrcServer:
    url = urlsplit(text)
    if url.scheme not in ("irc", "ircs") or not url.hostname:
        raise ValueError("write it as ircs://host:port, or irc://host:port without TLS")
    if url.username or url.password:
        raise ValueError(
            "put a services login in RINGSIDE_IRC_ACCOUNT and RINGSIDE_IRC_PASSWORD, "
            "or the server's password in RINGSIDE_IRC_SERVER_PASSWORD"
        )
    tls = url.scheme == "ircs"
    return IrcServer(url.hostname, url.port or (6697 if tls else 6667), tls)


def _path(path: Path) -> Path:
    if len(str(path)) > LONGEST_PATH:
        raise ValueError(f"a path has at most {LONGEST_PATH:,} characters")
    return path.expanduser()


def _nick(text: str) -> str:
    if not re.fullmatch(r"(?![\d-])[\w\[\]\\`^{|}-]+", text):
        raise ValueError("a nick has no spaces or punctuation, and doesn't start with a digit")
    return text


def _stand_in(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not is_loopback(url.hostname or ""):
        raise ValueError("it must be on this machine, such as http://127.0.0.1:9000")
    return text.rstrip("/")


def _webhook(secret: SecretStr) -> SecretStr:
    url = urlsplit(secret.get_secret_value())
    if url.scheme != "https" and not (url.scheme == "http" and is_loopback(url.hostname or "")):
        raise ValueError("paste the whole webhook URL, which starts with https://")
    return secret


def _prefix(text: str) -> str:
    if not re.fullmatch(r"(?![/@])\S{1,8}", text):
        raise ValueError("use up to 8 characters with no spaces, not starting with / or @")
    return text


def _rules(text: str, info: ValidationInfo) -> Rules:
    """A file that is bad must not stop the bot, so its name stands in for it until it is mended."""
    folder = info.data.get("data_dir")
    saved = RulesFolder(folder / _RULES_DIR).read() if folder else SavedRules()
    bad = (name for name in saved.faults if not is_rule_word(name))
    stand_ins = {name: replace(DEFAULT_RULES, name=name) for name in bad}
    return parse_rules(text, saved={**saved.rules, **stand_ins})


def _number(value: Any) -> Any:
    """Take "45s" and the decimal comma."""
    if not isinstance(value, str):
        return value
    return re.sub(r"^(\d+),(\d{1,2})$", r"\1.\2", re.sub(r"(?i)\s*(s|secs?|seconds?)$", "", value))


def _seconds(value: Any) -> Any:
    """Take "90", "2m", "1m30s", "1:30" and "1,5 minutes"."""
    if not isinstance(value, str):
        return value
    text = re.sub(r"(?<=\d),(?=\d{1,2}(?!\d))", ".", " ".join(value.split()))
    try:
        return float(text)
    except ValueError:
        if (seconds := pytimeparse2.parse(text)) is None:
            raise ValueError("write a time such as 90, 90s, 2m or 1m30s") from None
        return seconds


def _switch(value: Any) -> bool:
    try:
        return TypeAdapter(bool).validate_python(value)
    except ValueError:
        raise ValueError("write on or off") from None


_IN_RANGE = Field(ge=0, le=86_400, allow_inf_nan=False)
Number = Annotated[float, BeforeValidator(_number), _IN_RANGE]
Seconds = Annotated[float, BeforeValidator(_seconds), _IN_RANGE]
UserPath = Annotated[Path, AfterValidator(_path)]


class Settings(BaseModel, frozen=True):
    data_dir: UserPath = platformdirs.user_data_path("ringside", appauthor=False)
    database_url: SecretStr | None = None
    web_host: str = "127.0.0.1"
    web_port: Annotated[int, Field(ge=0, le=65_535)] = 8484

    twitch_client_id: Annotated[str, AfterValidator(checked_client_id)] | None = None
    twitch_channels: Annotated[tuple[str, ...], BeforeValidator(twitch_logins)] = ()
    twitch_test_url: Annotated[str, AfterValidator(_stand_in)] | None = None

    irc_url: Annotated[IrcServer | None, PlainValidator(_irc_server)] = None
    irc_nick: Annotated[str, AfterValidator(_nick)] = "Ringside"
    irc_channels: Annotated[tuple[str, ...], BeforeValidator(irc_names)] = ()
    irc_join_keys: SecretStr | None = None
    irc_server_password: SecretStr | None = None
    irc_account: str | None = None
    irc_password: SecretStr | None = None
    irc_ca_file: UserPath | None = None
    irc_lines_per_second: Number = 1

    discord_token: Annotated[SecretStr, AfterValidator(token)] | None = None
    discord_channel: Annotated[Listed, BeforeValidator(listed)] = ()
    discord_role: Annotated[str, AfterValidator(role)] | None = None
    discord_trust: Annotated[bool, BeforeValidator(_switch)] = False
    discord_test_url: Annotated[str, AfterValidator(_stand_in)] | None = None
    discord_webhook: Annotated[SecretStr, AfterValidator(_webhook)] | None = None

    prefix: Annotated[str, AfterValidator(_prefix)] = "!"
    rules: Annotated[Rules, PlainValidator(_rules)] = DEFAULT_RULES
    declare_seconds: Annotated[Seconds, Field(ge=1)] | None = None
    pace: Annotated[Number, Field(le=100)] = 1
    stream_delay_seconds: Annotated[Seconds, Field(le=120)] = 0
    cooldown_seconds: Seconds = 5

    def require_whole(self) -> Self:
        """Raises `Problem` where one setting needs another."""
        for given, needed in (
            ("irc_url", "irc_channels"),
            ("irc_channels", "irc_url"),
            ("irc_account", "irc_password"),
            ("discord_channel", "discord_token"),
        ):
            if getattr(self, given) and not getattr(self, needed):
                raise Problem(f"{variable(needed)} is needed, since {variable(given)} is set.")
        server, password = self.irc_url, self.irc_password or self.irc_server_password
        if password and server and not (server.tls or is_loopback(server.host)):
            raise Problem("RINGSIDE_IRC_URL needs ircs://, or the password would travel openly.")
        _ = self.discord_channels
        return self

    @property
    def client_id(self) -> str | None:
        """The Twitch app's: the host's own, or else one that came with the installer."""
        if self.twitch_client_id or not BAKED_IN_CLIENT_ID.is_file():
            return self.twitch_client_id
        return BAKED_IN_CLIENT_ID.read_text("ascii").strip() or None

    @property
    def twitch_login_file(self) -> Path:
        return self.data_dir / "twitch-login.json"

    @property
    def listens_without_login(self) -> bool:
        """Whether Twitch is read anonymously. A host who names their own app means to log in."""
        has_login = self.client_id and self.twitch_login_file.is_file()
        return bool(self.twitch_channels) and not (self.twitch_client_id or has_login)

    @property
    def join_keys(self) -> dict[str, str]:
        """What each keyed IRC channel asks for at the door, by its name."""
        text = self.irc_join_keys.get_secret_value() if self.irc_join_keys else ""
        try:
            return join_keys(text, self.irc_channels)
        except ValueError as error:
            raise Problem(f"RINGSIDE_IRC_JOIN_KEYS: {error}.") from None

    @property
    def irc_keys(self) -> dict[str, str]:
        """Each IRC channel's name, by its key."""
        return {f"irc-{name.removeprefix('#')}": name for name in self.irc_channels}

    @property
    def twitch_keys(self) -> dict[str, str]:
        return {f"twitch-{login}": login for login in self.twitch_channels}

    @property
    def discord_channels(self) -> dict[str, int]:
        """Each Discord channel's id, by the key of the ring that it shares or has to itself."""
        rings = [*self.twitch_keys, *self.irc_keys]
        try:
            return by_ring(self.discord_channel, rings, keys_named)
        except ValueError as error:
            raise Problem(f"RINGSIDE_DISCORD_CHANNEL: {error}.") from None

    @property
    def channel_keys(self) -> list[str]:
        return list(self.twitch_keys | self.irc_keys | self.discord_channels)

    def predictions_file(self, channel: str) -> Path:
        """The broadcaster's login. Predictions are on for as long as it is there."""
        return self.data_dir / f"twitch-predictions-{channel}.json"

    @property
    def rules_dir(self) -> Path:
        return self.data_dir / _RULES_DIR

    @property
    def setup_file(self) -> Path:
        return self.data_dir / "settings.env"

    @property
    def certificate_file(self) -> Path:
        """Where an IRC server's certificate is kept, when the control room is given one."""
        return self.data_dir / "irc-certificate.pem"

    @property
    def address_file(self) -> Path:
        """Where the running bot notes its address, for a second copy to find."""
        return self.data_dir / "address.txt"

    @property
    def web_url(self) -> str:
        """Where this machine's own browser finds the pages."""
        host = "127.0.0.1" if self.web_host in ("0.0.0.0", "::") else self.web_host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.web_port}"


def keys_named(name: str, keys: Collection[str]) -> list[str]:
    """The channel keys that a name could mean: all of them, if it is empty."""
    wanted = name.strip().lower().lstrip("#")
    return [wanted] if wanted in keys else [k for k in keys if wanted in ("", k.partition("-")[2])]


def variable(field: str) -> str:
    return f"RINGSIDE_{field.upper()}"
