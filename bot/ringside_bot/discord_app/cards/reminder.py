"""A ping for a fighter whose time is nearly up. An edit to their bout's card would call nobody."""

from ringside_bot.chat.discord.post import Post
from ringside_bot.discord_app.cards.asking import answers_to, awaited_in
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.fitting import in_rows
from ringside_bot.discord_app.cards.marks import mention, moment
from ringside_bot.views.discord import ShownBout


def reminder_card(bout: ShownBout) -> Card | None:
    """It has the buttons too, since the bout's card may be far up the channel."""
    view, waiting = bout.view, bout.view["waiting"]
    users = tuple(filter(None, map(bout.users.of, awaited_in(view))))
    if not (users and bout.is_nearly_out_of_time and waiting and waiting["deadline"]):
        return None
    if waiting["for"] == "roleplay":  # Late words still count.
        return None
    at_risk = bout.notes.advice.on_last_chance.intersection(awaited_in(view))
    words = f"time is up {moment(waiting['deadline'])}{', or it is a forfeit' if at_risk else ''}!"
    post = Post(
        " ".join((*map(mention, users), words)), None, in_rows(list(answers_to(view))), users
    )
    key = f"reminder {view['prompt']} of {bout.started_at.timestamp()}"
    return Card(key, post, is_aside=True, is_fleeting=True)
