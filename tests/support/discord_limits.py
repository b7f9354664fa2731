"""The limits in Discord's documentation on messages, forms and commands."""

import re

from tests.support.discord_server import Refusal

ROW, BUTTON, STRING_SELECT, TEXT_INPUT, TEXT_DISPLAY, LABEL = 1, 2, 3, 4, 10, 18
SELECTS = (STRING_SELECT, 5, 6, 7, 8)
LINK_STYLE = 5
SUBCOMMAND, GROUP = 1, 2


def require(condition, what):
    if not condition:
        raise Refusal(400, 50035, f"Invalid Form Body: {what}")


def _sized(thing, key, most, least=0):
    size = len(thing.get(key) or "")
    require(least <= size <= most, f"{key} must be {least} to {most} in length, not {size}")
    return size


def walk(components):
    for component in components or ():
        yield component
        inner = [component["component"]] if "component" in component else []
        yield from walk(component.get("components") or inner)


def check_message(body):
    require(not (body.get("flags") or 0) & 1 << 15, "the stand-in has only classic components")
    _sized(body, "content", 2000)
    _sized(body, "embeds", 10)
    _sized(body, "components", 5)
    require(len(str(body.get("nonce", ""))) <= 25, "nonce must be 25 or fewer in length")
    total = sum(map(_check_embed, body.get("embeds") or ()))
    require(total <= 6000, f"embeds must be 6000 or fewer in size, not {total}")
    for row in body.get("components") or ():
        kinds = [component["type"] for component in row.get("components", ())]
        require(row["type"] == ROW, "a component must be in an action row")
        are_buttons = set(kinds) == {BUTTON} and len(kinds) <= 5
        is_select = len(kinds) == 1 and kinds[0] in SELECTS
        require(are_buttons or is_select, "a row has 1 to 5 buttons, or one select")
    _check_components(body.get("components"))
    allowed = body.get("allowed_mentions") or {}
    for kind in ("users", "roles"):
        if _sized(allowed, kind, 100):
            require(kind not in allowed.get("parse", ()), f"parse and {kind} exclude each other")


def check_modal(modal):
    _sized(modal, "custom_id", 100, 1)
    _sized(modal, "title", 45, 1)
    _sized(modal, "components", 5, 1)
    for component in modal["components"]:
        require(component["type"] in (ROW, LABEL, TEXT_DISPLAY), "an input needs a label")
    require(all(part["type"] != BUTTON for part in walk(modal["components"])), "it has a button")
    _check_components(modal["components"])


def check_choices(holder):
    _sized(holder, "choices", 25)
    for choice in holder.get("choices") or ():
        _sized(choice, "name", 100, 1)
        require(len(str(choice["value"])) <= 100, "a choice's value must be 100 or fewer in length")


def check_commands(commands):
    require(len(commands) <= 100, "an app has at most 100 commands")
    _unique([(command["name"], command.get("type", 1)) for command in commands], "command names")
    for command in commands:
        if command.get("type", 1) == 1:
            require(_check_command(command) <= 8000, "a command must be 8000 or fewer in size")


def _check_embed(embed):
    _sized(embed, "fields", 25)
    total = _sized(embed, "title", 256) + _sized(embed, "description", 4096)
    total += _sized(embed.get("footer") or {}, "text", 2048)
    total += _sized(embed.get("author") or {}, "name", 256)
    for field in embed.get("fields") or ():
        total += _sized(field, "name", 256) + _sized(field, "value", 1024)
    require(total or embed.get("image") or embed.get("thumbnail"), "an embed is empty")
    return total


def _check_components(components):
    parts = list(walk(components))
    _unique([part["custom_id"] for part in parts if "custom_id" in part], "custom ids")
    for part in parts:
        kind = part["type"]
        if kind == BUTTON and part["style"] == LINK_STYLE:
            _sized(part, "url", 512, 1)
            require("custom_id" not in part, "a link button has no custom id")
        elif kind in (BUTTON, TEXT_INPUT, *SELECTS):
            _sized(part, "custom_id", 100, 1)
        if kind == BUTTON:
            require(_sized(part, "label", 80) or part.get("emoji"), "a button needs a label")
        elif kind == LABEL:
            _sized(part, "label", 45, 1)
            _sized(part, "description", 100)
        elif kind == TEXT_INPUT:
            _sized(part, "label", 45)
            _sized(part, "placeholder", 100)
            require(1 <= (part.get("max_length") or 4000) <= 4000, "max_length is 1 to 4000")
            _sized(part, "value", part.get("max_length") or 4000)
        elif kind in SELECTS:
            _check_select(part)


def _check_select(select):
    _sized(select, "placeholder", 150)
    most = _sized(select, "options", 25, 1) if select["type"] == STRING_SELECT else 25
    require(select.get("max_values", 1) <= most, "max_values is more than can be chosen")
    _unique([option["value"] for option in select.get("options", ())], "option values")
    for option in select.get("options", ()):
        _sized(option, "label", 100, 1)
        _sized(option, "value", 100, 1)
        _sized(option, "description", 100)


def _check_command(command):
    """A command or one of its options. Returns its size."""
    name, options = command["name"], command.get("options") or ()
    require(re.fullmatch(r"[-'\w]{1,32}", name) and name == name.lower(), f"{name} is a bad name")
    _sized(command, "options", 25)
    _unique([option["name"] for option in options], "option names")
    needed = [bool(option.get("required")) for option in options]
    require(needed == sorted(needed, reverse=True), "required options come first")
    check_choices(command)
    choices = command.get("choices") or ()
    require(not (choices and command.get("autocomplete")), "choices exclude autocomplete")
    size = len(name) + _sized(command, "description", 100, 1)
    size += sum(len(choice["name"]) + len(str(choice["value"])) for choice in choices)
    return size + sum(map(_check_command, options))


def _unique(values, what):
    require(len(values) == len(set(values)), f"{what} must be unique")
