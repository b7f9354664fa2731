"""Changes to the settings that come from a browser, checked more strictly than a file's."""

import re
import ssl
from collections.abc import Mapping
from urllib.parse import parse_qs, urlsplit

from ringside_bot.base.errors import Problem
from ringside_bot.settings.labels import LABELS
from ringside_bot.settings.model import Settings, variable
from ringside_bot.settings.sources import (
    overrides,
    parsed,
    read_env_file,
    survives_saving,
    unquote,
)

LONGEST_VALUE = 3000
SECRETS = frozenset(
    field for field, info in Settings.model_fields.items() if "SecretStr" in str(info.annotation)
)
NOT_FROM_A_BROWSER = frozenset({"data_dir", "twitch_test_url", "discord_test_url"})
CERTIFICATE = "irc_ca_file"
"""A browser sends what the file holds, since it may not name one."""

# Browsers refuse these, so the control room could never be opened again to put it right.
_BLOCKED_PORTS = {
    *range(1024),
    *(1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6679, 6697, 10080),
    *range(6665, 6670),
}


class Fault(Problem):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def fixed_fields() -> set[str]:
    """Those that the environment or a `.env` file sets, which outrank the control room."""
    outranking = overrides()
    return {field for field in Settings.model_fields if variable(field) in outranking}


def as_typed(settings: Settings) -> dict[str, str]:
    """The text of each setting that has any. It includes the secrets."""
    values = read_env_file(settings.setup_file) | overrides()
    return {field: text for field in LABELS if (text := values.get(variable(field)))}


def to_save(settings: Settings, typed: Mapping[str, str]) -> dict[str, str]:
    """What the settings file would hold for each. Raises `Fault`."""
    fixed, values = fixed_fields(), {}
    for field, text in typed.items():
        if field not in LABELS or field in NOT_FROM_A_BROWSER:
            raise Fault(field, "That can't be set from here.")
        if field in fixed:
            raise Fault(field, "The environment sets this, and outranks the control room.")
        try:
            values[field] = _cleaned(settings, field, text)
        except ValueError as error:
            raise Fault(field, f"{variable(field)}: {error}.") from None
    return values


def changed(settings: Settings, values: Mapping[str, str]) -> Settings:
    """The settings with those values. Raises `Fault`."""
    named = {variable(field): text for field, text in values.items()}
    try:
        new = parsed({variable("data_dir"): str(settings.data_dir), **named})
        settings = settings.model_copy(update={field: getattr(new, field) for field in values})
        _ = settings.require_whole().join_keys
    except Problem as problem:  # Each begins with the name of the setting to mend.
        blamed = re.findall(r"RINGSIDE_(\w+)", str(problem))[0]
        raise Fault(blamed.lower(), str(problem)) from None
    if "web_port" in values and settings.web_port in _BLOCKED_PORTS:
        raise Fault("web_port", "Browsers won't open that port. Try one from 8000 to 9999.")
    return settings


def _cleaned(settings: Settings, field: str, text: str) -> str:
    if field == CERTIFICATE:
        return text and _checked_certificate(settings, text)
    if len(text) > LONGEST_VALUE:
        raise ValueError(f"use {LONGEST_VALUE:,} characters at most")
    text = re.sub("[\u200b\ufeff]", "", text).replace("\xa0", " ").strip()
    if not field.endswith("password"):
        text = unquote(text)
    if not survives_saving(text):
        raise ValueError("write it on one line, without hidden characters or mixed quotes")
    if field == "database_url" and text and not _names_a_server(text):
        raise ValueError("write it as postgresql://USER:PASSWORD@HOST/NAME")
    return text


def _checked_certificate(settings: Settings, pem: str) -> str:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=pem)
    except (ssl.SSLError, TypeError):
        raise ValueError("that is not a certificate in PEM form") from None
    return str(settings.certificate_file)


def _names_a_server(text: str) -> bool:
    """Whether it is PostgreSQL on the network. SQLite's URL is a path, as are many options."""
    url = urlsplit(text)
    is_host = re.fullmatch(r"[\w.:-]+", url.hostname or "")
    options = parse_qs(url.query).keys() - {"sslmode", "channel_binding"}
    return url.scheme in ("postgres", "postgresql") and bool(is_host) and not options
