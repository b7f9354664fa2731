"""Where settings come from, and one-line messages for bad ones."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

from ringside_bot.base.errors import Problem, abridged, explaining_failure_to_write
from ringside_bot.base.files import decode, write_privately
from ringside_bot.base.logs import keep_secret
from ringside_bot.settings.channels import doubt_about
from ringside_bot.settings.model import Settings, variable

_FIELDS = {variable(field): field for field in Settings.model_fields}
_ASSIGNMENT = re.compile(r"(?i)(?:export\s+|set\s+|\$env:)?(\w+)\s*[=:]\s*(.*)")
# Notepad saves ".env" as ".env.txt", and Explorer hides the difference.
_ENV_FILES = (Path(".env.txt"), Path(".env"))
# The environment is shared, and a PREFIX or a TWITCH_CLIENT_ID there may well be another program's.
_SURELY_OURS = re.compile(
    r"(?i)(TWITCH|IRC)_CHANNELS|IRC_(URL|JOIN_KEYS|LINES_PER_SECOND)|(DECLARE|STREAM_DELAY)_SECONDS"
)
_QUOTED = re.compile(r"""(?:"([^"]*)"|'([^']*)'|[“„]([^”“]*)[”“]|‘([^’]*)’)\s*(?:#.*)?""")


def load_settings(warn: Callable[[str], None]) -> Settings:
    values = overrides()
    data_dir = {key: value for key, value in values.items() if key == variable("data_dir")}
    setup_file = validated(data_dir).setup_file
    values = read_env_file(setup_file) | values
    settings = validated(values)
    for warning in (*_unknown(values), *_unprefixed(values, setup_file), *_doubts(values)):
        warn(warning)
    return settings


def overrides() -> dict[str, str]:
    """The settings that outrank the file that `setup` writes."""
    in_files = {name: value for path in _ENV_FILES for name, value in read_env_file(path).items()}
    in_environment = {
        name.upper(): unquote(value)
        for name, value in os.environ.items()
        if name.upper().startswith("RINGSIDE_")
    }
    return in_files | in_environment


def _unknown(values: Mapping[str, str]) -> Iterator[str]:
    for name in values.keys() - _FIELDS.keys():
        hint = "".join(
            f" Did you mean {near}?" for near in get_close_matches(name, _FIELDS, 1, 0.8)
        )
        yield f"{abridged(name)} is not a setting, so it is ignored.{hint}"


def _unprefixed(values: Mapping[str, str], setup_file: Path) -> Iterator[str]:
    found = [(name, "the environment") for name in os.environ if _SURELY_OURS.fullmatch(name)]
    for path in (*_ENV_FILES, setup_file):
        assignments = filter(None, map(_ASSIGNMENT.fullmatch, _lines_of(path)))
        found += [(assignment[1], str(path)) for assignment in assignments if assignment[2]]
    for name, where in found:
        if (meant := variable(name)) in _FIELDS and not values.get(meant):
            yield f"{name} in {where} is ignored. If it is for Ringside, call it {meant}."


def _doubts(values: Mapping[str, str]) -> Iterator[str]:
    for name in map(variable, ("twitch_channels", "irc_channels")):
        if doubt := doubt_about(values.get(name, "")):
            yield f"{name}: {doubt}."


def validated(values: Mapping[str, str]) -> Settings:
    """The settings, checked, with their secrets kept out of the logs from now on."""
    settings = parsed(values)
    keep_secrets_of(settings)
    return settings


def parsed(values: Mapping[str, str]) -> Settings:
    """An empty value means the default."""
    try:
        return Settings.model_validate(
            {_FIELDS[name]: value for name, value in values.items() if value and name in _FIELDS}
        )
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        cause = cause.partition(", unable to parse")[0]
        raise Problem(f"{variable(str(first['loc'][0]))}: {cause}.") from None


def keep_secrets_of(settings: Settings) -> None:
    passwords = [settings.irc_password, settings.irc_server_password]
    passwords += [settings.discord_token, settings.discord_webhook]
    keep_secret(*(password.get_secret_value() for password in passwords if password))
    keep_secret(*settings.join_keys.values())


def read_env_file(path: Path) -> dict[str, str]:
    """The file's settings, by name.

    Not python-dotenv, which takes ", #channel" for a comment and "C:\\new" for two lines.
    """
    values = {}
    for number, line in enumerate(_lines_of(path), 1):
        assignment = _ASSIGNMENT.fullmatch(line)
        if assignment and assignment[1].upper().startswith("RINGSIDE_"):
            name, value = assignment.groups()
            uncommented = value if _QUOTED.fullmatch(value) else re.sub(r"(^|\s)#\s.*", "", value)
            if uncommented:
                values[name.upper()] = unquote(uncommented)
        elif named := re.match(r"(?i)RINGSIDE_\w+", line):
            raise Problem(
                f"{abridged(named[0])}: line {number} of {path} needs = and then the value."
            )
    return values


def _lines_of(path: Path) -> list[str]:
    try:
        text = decode(path.read_bytes(), path) if path.is_file() else ""
    except OSError as error:
        raise Problem(f"Can't read {path}: {error.strerror}.") from None
    return [line.replace("\u200b", "").replace("\ufeff", "").strip() for line in text.splitlines()]


def write_env_file(path: Path, values: Mapping[str, str]) -> None:
    lines = (f"{name}={_quote(value)}\n" for name, value in values.items())
    with explaining_failure_to_write(path):
        write_privately(path, "".join(lines))


def unquote(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return ("".join(filter(None, quoted.groups())) if quoted else value).strip()


def survives_saving(value: str) -> bool:
    return value.isprintable() and unquote(_quote(value)) == value


def _quote(value: str) -> str:
    if '"' not in value:
        return f'"{value}"'
    return f"“{value}”" if "'" in value else f"'{value}'"
