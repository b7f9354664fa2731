"""Discord's token, channels and role, as people paste them."""

import re
from collections.abc import Callable, Sequence

from pydantic import SecretStr

MOST_CHANNELS = 20
LONGEST_ROLE = 100
OWN_RING = "discord"
"""A key that is this, or this and a dash and more, is a ring that no other chat shares."""

_WRAPPERS = "\"'“”‘’`<>[] "
_ID = r"[1-9][0-9]{0,19}"
_CHANNEL = re.compile(rf"(?:\S*discord(?:app)?\.com/channels/[0-9]+/|#)?({_ID})(?:[/?]\S*)?")

Listed = tuple[tuple[str, int], ...]
"""Each channel's id, after the ring that was named for it, if any."""


def token(secret: SecretStr) -> SecretStr:
    text = secret.get_secret_value().strip(_WRAPPERS)
    text = re.sub(r"(?i)^bot\s+", "", text).strip(_WRAPPERS)
    if not re.fullmatch(r"[\w.=+-]{1,200}", text, re.ASCII):
        raise ValueError("copy the token alone, from Reset Token on your app's Bot page")
    return SecretStr(text)


def role(text: str) -> str:
    """An id or a name, from "<@&123>" or "@Referees"."""
    mention = re.fullmatch(rf"<@&({_ID})>", text)
    name = mention[1] if mention else text.removeprefix("@").strip()
    if not 0 < len(name) <= LONGEST_ROLE:
        raise ValueError(f"a role's name has 1 to {LONGEST_ROLE} characters")
    return name


def listed(text: str) -> Listed:
    """From "123", "<#123>", a channel's link, or "twitch-ann=123, irc-ring=456"."""
    found = []
    for item in re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*", "=", text.lower())):
        named = re.fullmatch(r"([^=/]*)=(.*)", item)
        name, place = named.groups() if named else ("", item)
        if not (channel := _CHANNEL.fullmatch(place.strip(_WRAPPERS))):
            # It goes unquoted, since it may be the token or a webhook in the wrong box.
            raise ValueError(
                "use the channel's link or id, not its name: "
                "right-click the channel in Discord, and choose Copy Link"
            )
        found.append((name.strip(_WRAPPERS), int(channel[1])))
    if len(set(found)) > MOST_CHANNELS:
        raise ValueError(f"list {MOST_CHANNELS} channels at most")
    return tuple(dict.fromkeys(found))


def is_own_ring(key: str) -> bool:
    return bool(re.fullmatch(rf"{OWN_RING}(-[a-z0-9_-]{{1,40}})?", key))


def by_ring(
    channels: Listed, rings: Sequence[str], meant_by: Callable[[str, Sequence[str]], list[str]]
) -> dict[str, int]:
    """Each channel's id by its ring's key. `rings` are the keys of the other chats."""
    placed: dict[str, int] = {}
    for name, channel in channels:
        if is_own_ring(name) or not (name or rings):
            key = name or f"{OWN_RING}-{channel}"
        elif len(keys := meant_by(name, rings)) == 1:
            key = keys[0]
        else:
            choices = " or ".join(f"{ring}={channel}" for ring in rings[:3])
            shared = f"{choices} to share that ring, or " if rings else ""
            raise ValueError(
                f"say which ring it is for: write {shared}{OWN_RING}={channel} for one of its own"
            )
        if key in placed or channel in placed.values():
            raise ValueError("a ring has one Discord channel, and a channel has one ring")
        placed[key] = channel
    return placed
