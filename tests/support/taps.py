"""Shorthand for tests of what people on the stand-in Discord tap and type."""

from copy import copy


def private(reply):
    assert reply.is_private
    assert not any(message.mentioned for message in reply.messages)
    return reply.text


async def ring(club, login, command):
    return await slash(club, login, "ring", command=command)


async def slash(club, login, name, /, **options):
    return private(await club.server.user(login).slash(name, **options))


async def press(club, login, card, label):
    return private(await club.server.user(login).press(card, label))


async def on_screen(club, label, words=""):
    """The card as it stands, as on a screen that will miss its later edits."""
    return copy(await club.server.until_button(label, words, seconds=5))


async def start_bout(club, red, blue, rules=""):
    await ring(club, red, f"fight anyone {rules}")
    return await ring(club, blue, "accept")


def rewrite_next(club, change):
    """Have `change` alter the next interaction on its way to the bot."""
    gateway = club.server.gateway
    usual = gateway.rewrite

    def rewrite(name, data):
        if name == "INTERACTION_CREATE":
            gateway.rewrite = usual
            change(data)
        return data

    gateway.rewrite = rewrite
