"""The same bot against simcord, a fake Discord that others wrote."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import discord
import simcord

from ringside_bot.app import running
from ringside_bot.chat.discord.chat import DiscordChat
from tests.support.clock import ManualClock
from tests.support.gym import Running
from tests.support.tools import settings_for, until, with_tables


@asynccontextmanager
async def on_simcord(data_dir):
    """Not a fixture, since simcord must be entered and left in one task."""
    options = {"discord_token": "not.a.token", "discord_channel": 1, "pace": 1}
    settings, clock = with_tables(settings_for(data_dir, **options)), ManualClock()
    chat = DiscordChat(settings, clock)
    connection, (room,) = chat.connection, chat.rooms.values()

    async def run(report):  # simcord takes the gateway's place, so no socket is opened.
        report(room.id, None)
        await asyncio.Future()

    connection.run = run
    async with simcord.run(connection.client) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("ring")
        room.id = channel.id  # simcord chooses it, and only once it has the client.
        mira, tor = (guild.add_member(env.create_user(name)) for name in ("mira", "tor"))
        role = guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
        mod = guild.add_member(env.create_user("mod"), roles=[role])
        bot = Running()
        bot.settings = settings
        async with running(settings, [chat], clock) as bot.app:
            for hook in connection.on_ready:
                await hook()
            yield SimpleNamespace(bot=bot, channel=channel, mira=mira, tor=tor, mod=mod)


async def button(sim, start):
    """The message that has it, and its whole label."""

    def find():
        for message in reversed(sim.channel.history()):
            labels = (one.label for row in message.components for one in row.children)
            if label := next((one for one in labels if one.startswith(start)), None):
                return message, label
        return None

    return await until(find, seconds=5)


async def tap(sim, who, start):
    message, label = await button(sim, start)
    return await who.click(message, label=label)


def said(result):
    answer = (result.followups or [result.response])[-1]
    assert answer.ephemeral
    return answer.content


async def test_a_round_by_commands_and_buttons(tmp_path):
    async with on_simcord(tmp_path / "data") as sim:
        await sim.tor.slash(sim.channel, "help")
        (choice,) = await sim.mira.autocomplete(sim.channel, "challenge", "fighter", "to")
        asked = await sim.mira.slash(sim.channel, "challenge", fighter=choice["value"])
        assert said(asked).startswith("Your challenge to tor is up.")
        assert "Your bout with mira is on" in said(await tap(sim, sim.tor, "Accept"))
        assert said(await tap(sim, sim.mira, "Heavy")) == "Locked in: Heavy."
        assert "already chosen Heavy" in said(await tap(sim, sim.mira, "Light"))
        assert (
            said(await sim.tor.slash(sim.channel, "ring", command="light")) == "Locked in: Light."
        )
        assert sim.bot.bout["board"]["scenes"][0]["actions"] == ["heavy", "light"]
        assert "round 2" in said(await sim.tor.slash(sim.channel, "score"))


async def test_a_move_and_its_words_by_form(tmp_path):
    async with on_simcord(tmp_path / "data") as sim:
        await sim.mira.slash(sim.channel, "challenge", rules="grindstone")
        await tap(sim, sim.tor, "Accept")
        (side,) = sim.bot.bout["waiting"]["sides"]
        attacker = sim.mira if side == "red" else sim.tor
        form = await tap(sim, attacker, "Say how")
        (box,) = (part for row in form.modal["components"] for part in row.get("components", ()))
        reply = await attacker.submit_modal(form, {box["custom_id"]: "a *left* hook"})
        assert "wait for a referee" in said(reply)
        assert said(reply).startswith("Locked in: Attack.")
        assert "a *left* hook" in str(await sim.bot.desk_view())
        assert len(sim.bot.bout["rounds"]) == 1
        assert "hook" not in str(sim.bot.state)


async def test_role_play_by_form_is_approved_on_a_moderators_panel(tmp_path):
    async with on_simcord(tmp_path / "data") as sim:
        for who in (sim.mira, sim.tor):
            await who.slash(sim.channel, "help")
        await sim.mod.slash(sim.channel, "ring", command="bout mira tor fightnight table")
        panel = (await tap(sim, sim.mod, "Referee")).response
        form = await sim.mod.click(panel, label="Enter dice…")
        await sim.mod.submit_modal(form, {"red": "15", "blue": "8"})
        form = await tap(sim, sim.tor, "Say how")
        sent = await sim.tor.submit_modal(form, {"move": ["defend"], "words": "ducks"})
        assert said(sent).startswith("Locked in: Defend.\nYour words wait for a referee")
        assert sim.bot.bout["tales"] == []
        panel = (await sim.mod.click(panel, label="Refresh")).response
        await sim.mod.click(panel, label="Approve")
        assert [tale["text"] for tale in sim.bot.bout["tales"]] == ["ducks"]
