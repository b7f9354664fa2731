"""The stand-in refuses what Discord would, so that tests which pass on it mean something."""

import asyncio

import aiohttp
import pytest
from discord import (
    AllowedMentions,
    Embed,
    HTTPException,
    Interaction,
    SelectOption,
    app_commands,
    ui,
)

from ringside_bot.chat.discord.connection import Connection
from tests.support.clock import ManualDeadlines
from tests.support.discord import TOKEN, stand_in_discord
from tests.support.discord_server import CHANNEL_ID
from tests.support.tools import settings_for


@pytest.fixture
async def discord(stack):
    return await stack.enter_async_context(stand_in_discord())


@pytest.fixture
async def client(discord, stack, tmp_path):
    """A small bot, with a command that answers with a button and a menu."""
    connection = Connection(settings_for(tmp_path, **discord.options), ManualDeadlines())
    tree = app_commands.CommandTree(connection.client)

    class Form(ui.Modal, title="Your move"):
        tale = ui.Label(text="Tale", component=ui.TextInput(max_length=20))

        async def on_submit(self, interaction):
            await interaction.response.send_message(self.tale.component.value)

    class Controls(ui.View):
        @ui.button(label="Tell it")
        async def tell(self, interaction, button):
            await interaction.response.send_modal(Form())

        @ui.select(options=[SelectOption(label="Heavy", value="h")])
        async def choose(self, interaction, menu):
            await interaction.response.edit_message(content=menu.values[0])

    @tree.command(description="Greets someone.")
    async def greet(interaction: Interaction, name: str):
        await interaction.response.defer(ephemeral=True)
        is_moderator = interaction.permissions.manage_messages
        await interaction.followup.send(f"{name} {is_moderator}", view=Controls())

    @greet.autocomplete("name")
    async def names(interaction, typed):
        return [app_commands.Choice(name=f"{typed}n", value="1")]

    connection.on_ready.append(tree.sync)
    task = asyncio.create_task(connection.run(lambda channel_id, trouble: None))
    stack.push_async_callback(asyncio.wait, [task])
    stack.callback(task.cancel)
    await discord.until_ready()
    return connection.client


async def test_a_member_uses_a_command_a_menu_a_button_and_a_form(discord, client):
    ann = discord.user("ann")
    assert await ann.complete("greet", name="an") == ["ann"]
    assert (await discord.user("mod").slash("greet", name="bo")).text == "bo True"
    reply = await ann.slash("greet", name="bo")
    assert (reply.text, reply.is_private, discord.messages) == ("bo False", True, [])
    assert (await ann.select(reply, "Heavy")).text == "h"
    told = await ann.submit(await ann.press(reply, "Tell"), "A left hook")
    assert (told.is_private, discord.messages) == (False, [await discord.until("left hook")])
    assert discord.violations == []


async def test_only_a_new_message_pings_and_only_whom_it_allows(discord, client):
    ann, bo = discord.user("ann"), discord.user("bo")
    channel, text = client.get_partial_messageable(CHANNEL_ID), f"{ann.mention} {bo.mention} @here"
    message = await channel.send(text, allowed_mentions=AllowedMentions(users=[ann]))
    await message.edit(content=text, allowed_mentions=AllowedMentions.all())
    assert discord.pings == [{"ann"}]
    assert discord.messages[0].mentioned == {"ann", "bo", "@everyone"}
    await message.delete()
    assert [change for change, _ in discord.history] == ["post", "edit", "delete"]


async def test_a_nonce_makes_a_repeated_post_one(discord, client):
    channel = client.get_partial_messageable(CHANNEL_ID)
    discord.faults["POST"] = ["lost"]
    with pytest.raises(aiohttp.ClientError):
        await channel.send("Ding", nonce="one")
    assert [(await channel.send("Ding", nonce="one")).id] == [each.id for each in discord.messages]


@pytest.mark.parametrize(
    "message",
    [
        lambda: {"content": "x" * 2001},
        lambda: {"content": " "},
        lambda: {"embeds": [Embed(description="x" * 3001)] * 2},
        lambda: {"view": ui.View().add_item(ui.Button(label="x" * 81))},
        lambda: {"view": ui.View().add_item(ui.Button(label="x", custom_id="x" * 101))},
    ],
)
async def test_a_message_past_a_limit_is_refused(discord, client, message):
    with pytest.raises(HTTPException, match="400"):
        await client.get_partial_messageable(CHANNEL_ID).send(**message())
    assert (len(discord.violations), discord.messages) == (1, [])


async def test_an_interaction_is_acknowledged_once_and_in_time(discord, client):
    reply = await discord.user("ann").slash("greet", name="bo")
    url = f"{discord.url}/api/v10/interactions/{reply.id}/{reply.token}/callback"
    async with aiohttp.ClientSession() as http:
        again = await (await http.post(url, json={"type": 5})).json()
        reply.response, reply.sent_at = None, reply.sent_at - 3
        late = await (await http.post(url, json={"type": 5})).json()
    assert (again["code"], late["code"]) == (40060, 10062)


async def test_a_429_that_goes_unheeded_is_recorded(discord, monkeypatch):
    monkeypatch.setattr("tests.support.discord_rates.ON_ITS_WAY_SECONDS", 0)
    discord.rates.realistic()
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as http:
        statuses = [(await http.get(f"{discord.url}/api/v10/users/@me")).status for _ in range(7)]
    assert (statuses, discord.rates.unheeded) == ([200] * 5 + [429] * 2, ["GET /users/@me"])
