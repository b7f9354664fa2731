"""A challenge, with the buttons that answer it."""

from ringside_bot.chat.discord.post import Embed, Post
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.fitting import lines, name, text
from ringside_bot.discord_app.cards.marks import IDLE, OPEN, mention, moment
from ringside_bot.discord_app.taps import Tap
from ringside_bot.views.discord import ShownChallenge


def challenge_card(challenge: ShownChallenge) -> Card:
    challenger, user = name(challenge.challenger), challenge.target_user
    about = challenge.challenger_id, challenge.prompt
    buttons = [Tap("accept", *about).button("Accept", "green")]
    if challenge.target:
        title = f"{challenger} calls out {name(challenge.target)}!"
        buttons.append(Tap("decline", *about).button("Decline"))
    else:
        title = f"{challenger} will fight anyone!"
    body = lines(
        text(challenge.rules),
        None if challenge.target else "The first to accept is in.",
        f"⏳ Time to answer ends {moment(challenge.deadline)}" if challenge.deadline else None,
    )
    post = Post(
        f"{mention(user)} you are challenged!" if user else "",
        Embed(title, body, colour=OPEN),
        (tuple(buttons),),
        (user,) if user else (),
    )
    closed = Post(embed=Embed(title, "This challenge is closed.", colour=IDLE))
    return Card(f"challenge {challenge.name}", post, challenge.prompt, when_closed=closed)
