"""A member at their screen. They can do only what Discord's own app would let them."""

from tests.support.discord_interactions import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT, Reply
from tests.support.discord_limits import (
    BUTTON,
    GROUP,
    LABEL,
    ROW,
    STRING_SELECT,
    SUBCOMMAND,
    TEXT_INPUT,
)
from tests.support.discord_server import CHANNEL_ID

STRING, USER = 3, 6


class User:
    def __init__(self, discord, member, channel_id=CHANNEL_ID):
        self.member, self.id, self.mention = member, member.id, member.mention
        self._discord, self._channel_id = discord, channel_id

    def at(self, channel):
        """The same member, typing in another channel."""
        return User(self._discord, self.member, channel.id)

    async def press(self, message, label):
        """The button with that label, or else the first whose label starts so."""
        message = self._seen(message)
        buttons = message.controls(BUTTON)
        fitting = [each for each in buttons if each.get("label", "").startswith(label)]
        assert fitting, f"No {label!r} button among {message.buttons}"
        button = min(fitting, key=lambda each: each.get("label") != label)
        data = {"component_type": BUTTON, "custom_id": button["custom_id"]}
        return await self._begin(COMPONENT, data, message)

    async def select(self, message, *labels):
        """From the first menu that has options whose labels start so."""
        message = self._seen(message)
        for menu in message.controls(STRING_SELECT):
            values = [_value_of(label, menu["options"]) for label in labels]
            if all(values):
                data = {"component_type": STRING_SELECT, "custom_id": menu["custom_id"]}
                return await self._begin(COMPONENT, data | {"values": values}, message)
        raise AssertionError(f"No {labels} among {message.choices}")

    async def slash(self, path, /, **options):
        """As in `slash("ring", command="score")`, or `slash("night open")` for a subcommand."""
        return await self._begin(COMMAND, self._command(path, options))

    async def complete(self, path, /, **options):
        """The names that are offered while the last option is being typed."""
        data = self._command(path, options, focused=list(options)[-1])
        return [choice["name"] for choice in (await self._begin(AUTOCOMPLETE, data)).choices]

    async def submit(self, reply, *texts):
        """Fill in the form that a reply opened, box by box."""
        assert reply.modal, f"No form was opened: {reply}"
        boxes = reply.inputs
        assert len(texts) <= len(boxes), "The form has fewer boxes."
        typed = {}
        for box, text in zip(boxes, [*texts, *[None] * len(boxes)], strict=False):
            text = typed[box["custom_id"]] = (box.get("value") or "") if text is None else text
            assert text or not box.get("required", True), "A box is required."
            assert not text or (box.get("min_length") or 0) <= len(text), "That is too short."
            assert len(text) <= (box.get("max_length") or 4000), "That doesn't fit in the box."
        filled = [_filled(part, typed) for part in reply.modal["components"]]
        data = {"custom_id": reply.modal["custom_id"], "components": filled}
        return await self._begin(MODAL_SUBMIT, data, reply.source, reply.channel.id)

    def _seen(self, message):
        message = message.message if isinstance(message, Reply) else message
        assert message.only_for in (None, self.member), "That message is someone else's."
        return message

    async def _begin(self, kind, data, source=None, channel_id=None):
        channel_id = source.channel_id if source else channel_id or self._channel_id
        channel = self._discord.server.channels[channel_id]
        return await self._discord.interactions.begin(kind, self.member, channel, data, source)

    def _command(self, path, typed, focused=None):
        name, *inner = path.split()
        commands = self._discord.commands
        assert name in commands, f"No /{name} among {list(commands)}"
        command = declared = commands[name]
        server = self._discord.server
        needed = int(command.get("default_member_permissions") or 0)
        has = server.permissions(self.member, server.channels[self._channel_id])
        assert not needed & ~has, f"/{name} is hidden from {self.member.login}."
        data = level = {
            key: command[key] for key in ("id", "name", "type", "guild_id") & command.keys()
        }
        for word in inner:
            declared = _options_of(declared)[word]
            assert declared["type"] in (SUBCOMMAND, GROUP)
            level["options"] = [{"name": word, "type": declared["type"]}]
            level = level["options"][0]
        options = _options_of(declared)
        assert typed.keys() <= options.keys(), f"/{path} takes {list(options)}"
        required = {key for key, option in options.items() if option.get("required")}
        assert focused or required <= typed.keys(), f"/{path} needs {required}"
        assert not focused or options[focused].get("autocomplete"), f"{focused} isn't completed."
        level["options"] = [
            _given(options[key], value, data) | ({"focused": True} if key == focused else {})
            for key, value in typed.items()
        ]
        return data


def _options_of(command):
    return {option["name"]: option for option in command.get("options") or ()}


def _value_of(label, options):
    return next((option["value"] for option in options if option["label"].startswith(label)), None)


def _given(option, value, data):
    if choices := {choice["name"]: choice["value"] for choice in option.get("choices") or ()}:
        value = choices.get(value, value)
        assert value in choices.values(), f"{option['name']} is one of {list(choices)}"
    if option["type"] == STRING:
        assert len(value) <= (option.get("max_length") or 6000), "That is too long to type."
    if option["type"] == USER:
        member, value = value.member.json(), str(value.id)
        resolved = data.setdefault("resolved", {"users": {}, "members": {}})
        resolved["users"][value] = member.pop("user")
        resolved["members"][value] = member
    return {"name": option["name"], "type": option["type"], "value": value}


def _filled(part, typed):
    filled = {"type": part["type"], "id": part.get("id", 0)}
    if part["type"] == ROW:
        filled["components"] = [_filled(inner, typed) for inner in part["components"]]
    elif part["type"] == LABEL:
        filled["component"] = _filled(part["component"], typed)
    elif part["type"] == TEXT_INPUT:
        filled |= {"custom_id": part["custom_id"], "value": typed[part["custom_id"]]}
    elif "custom_id" in part:
        chosen = [option["value"] for option in part.get("options", ()) if option.get("default")]
        filled |= {"custom_id": part["custom_id"], "values": chosen}
    return filled
