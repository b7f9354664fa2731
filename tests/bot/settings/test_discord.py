import pytest

from ringside_bot.base.errors import Problem
from ringside_bot.base.logs import redact
from ringside_bot.settings.model import variable
from ringside_bot.settings.sources import validated

TOKEN = "MTIz.Gab_cd.hunter2-x"
TWO_RINGS = {"twitch_channels": "ann", "irc_url": "irc://localhost", "irc_channels": "#ring"}


def load(**values):
    values = {"discord_token": TOKEN} | values
    return validated({variable(field): text for field, text in values.items()}).require_whole()


@pytest.mark.parametrize("typed", [TOKEN, f"Bot {TOKEN}", f"“bot  {TOKEN}”", f"Bot '{TOKEN}'"])
def test_a_token_as_people_paste_it_is_kept_secret(typed):
    settings = load(discord_token=typed)
    assert settings.discord_token.get_secret_value() == TOKEN
    assert TOKEN not in repr(settings) + redact(f"sent {TOKEN}")


@pytest.mark.parametrize(
    "typed",
    [
        "456",
        "<#456>",
        "#456,",
        "https://discord.com/channels/123/456",
        "<https://ptb.discordapp.com/channels/123/456/789?x=1>",
        "Twitch-Ann = 456",
        "ann=https://discord.com/channels/123/456/",
    ],
)
def test_a_channel_as_people_paste_it_shares_the_only_ring(typed):
    settings = load(twitch_channels="ann", discord_channel=typed)
    assert settings.discord_channels == {"twitch-ann": 456}
    assert settings.channel_keys == ["twitch-ann"]


def test_discord_alone_has_a_ring_to_itself():
    assert load(discord_channel="456").channel_keys == ["discord-456"]


def test_with_several_rings_each_channel_names_its_own():
    settings = load(**TWO_RINGS, discord_channel="irc-ring=1, discord=2; discord-back=3")
    assert settings.discord_channels == {"irc-ring": 1, "discord": 2, "discord-back": 3}
    assert settings.channel_keys == ["twitch-ann", "irc-ring", "discord", "discord-back"]


@pytest.mark.parametrize(
    ("typed", "meant"), [("<@&77>", "77"), ("@Ring Crew", "Ring Crew"), ("77", "77")]
)
def test_a_role_as_people_paste_it(typed, meant):
    assert load(discord_role=typed).discord_role == meant


def test_trust_is_off_until_it_is_turned_on():
    assert [load(discord_trust=typed).discord_trust for typed in ("", "Off", "ON", "yes")] == [
        *(False, False, True, True)
    ]


@pytest.mark.parametrize(
    ("values", "advice"),
    [
        ({**TWO_RINGS, "discord_channel": "4"}, "twitch-ann=4 or irc-ring=4"),
        ({"twitch_channels": "ann", "discord_channel": "bo=4"}, "twitch-ann=4"),
        ({"twitch_channels": "ann", "discord_channel": "4, 5"}, "one Discord channel"),
        ({**TWO_RINGS, "discord_channel": "ann=4, ring=4"}, "one ring"),
        ({"discord_channel": "#fight-club"}, "Copy Link"),
        ({"discord_channel": TOKEN}, "Copy Link"),
        ({"discord_channel": "4", "discord_token": ""}, "RINGSIDE_DISCORD_TOKEN is needed"),
        ({"discord_token": "https://discord.com/api/webhooks/1/hunter2"}, "Reset Token"),
        ({"discord_trust": "maybe"}, "on or off"),
        ({"discord_test_url": "http://discord.example"}, "on this machine"),
    ],
)
def test_a_refusal_says_how_to_write_it_and_quotes_no_secret(values, advice):
    with pytest.raises(Problem, match=advice) as problem:
        load(**values)
    assert "hunter2" not in str(problem.value)
