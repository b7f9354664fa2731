"""A bout from its bell to its result, drawn from the keys that every rule system shares."""

from collections.abc import Iterator
from dataclasses import replace

from ringside_bot.chat.discord.post import Embed, Post, Section
from ringside_bot.discord_app.cards.asking import awaited_in, buttons_for, question_in
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.fitting import dotted, latest_that_fit, lines, name, text
from ringside_bot.discord_app.cards.marks import CORNERS, IDLE, LIVE, WON, mention
from ringside_bot.discord_app.cards.rounds import last_rounds
from ringside_bot.narration.phrase import counted, dashed
from ringside_bot.views.bout import BoutView
from ringside_bot.views.discord import ShownBout
from ringside_bot.views.state import StateContent
from ringside_engine.corners import Pair, Side
from ringside_engine.moves import Reason, Reopened, Undone
from ringside_engine.scenes import MeterJson

LONGEST_METER = 10


def bout_card(bout: ShownBout, state: StateContent) -> Card:
    view, is_live = bout.view, not bout.ended_at
    is_featured = bool(state["bout"] and state["bout"]["id"] == view["id"])
    names = Pair(name(view["red"]["name"]), name(view["blue"]["name"]))
    now = question_in(bout, names) if is_live else _result(bout, names, state)
    embed = Embed(
        f"{names.red} v {names.blue}",
        lines(_billing(view), *_corners(view, names), _notice(view), *_lead_in(bout)),
        (*_ruling(bout), *_crowd(bout), now),
        dotted(f"Bout {view['id']}", bout.notes.rules),
        LIVE if view["status"] == "live" else WON if view["winner"] else IDLE,
    )
    rounds = latest_that_fit(list(last_rounds(bout, names)), beside=embed)
    call, pings = _call(bout) if is_live else ("", ())
    post = Post(
        call,
        replace(embed, sections=(*rounds, *embed.sections)),
        buttons_for(bout) if is_live or bout.has_waiting_words else (),
        pings,
    )
    key = f"bout {view['id']} at {bout.started_at.timestamp()}"
    return Card(key, post, view["prompt"], bout.ended_at, is_aside=is_live and not is_featured)


def _call(bout: ShownBout) -> tuple[str, tuple[str, ...]]:
    """Discord pings only as a message is posted, so both are called until someone has acted."""
    board = bout.view["board"]
    is_new = not (bout.view["rounds"] or any(board["locked_in"]) or _is_half_rolled(bout.view))
    is_new |= bout.view["sparring"] and not bout.view["rounds"]
    users = tuple(filter(None, map(bout.users.of, Side if is_new else awaited_in(bout.view))))
    words = "your bout is on!" if is_new else "you're up!"
    return (" ".join((*map(mention, users), words)) if users else ""), users


def _is_half_rolled(view: BoutView) -> bool:
    roll = view["board"]["last_roll"]
    return bool(roll and None in roll["dice"])


def _billing(view: BoutView) -> str:
    unranked = "Sparring" if view["sparring"] else None if view["ranked"] else "Unranked"
    return dotted(view["place"], "👑 For the belt" if view["for_title"] else None, unranked)


def _corners(view: BoutView, names: Pair[str]) -> Iterator[str]:
    board, meter = view["board"], view["board"]["meter"]
    for at, side in enumerate(Side):
        who = f"{CORNERS.of(side)} **{names.of(side)}**"
        if view["reported"]:
            yield who
            continue
        score = board["score"][at]
        yield lines(who, f"{_meter(meter, score)} {meter['label']}: **{score}**" if meter else None)
        if not meter:
            yield f"Score: **{score}**"
        if view["status"] != "over":
            left = (
                (move["name"], board["uses"][at].get(move["action"])) for move in board["moves"]
            )
            uses = ", ".join(f"{count} {name(move)}" for move, count in left if count)
            badges = (f"**{text(badge['text'])}**" for badge in board["badges"][at])
            yield dotted(*badges, uses and f"{uses} left")


def _meter(meter: MeterJson, score: int) -> str:
    full, empty = "●○" if meter["style"] == "pips" else "▰▱"
    length = min(meter["full"], LONGEST_METER)
    # Rounded up, so that only a score of nothing looks empty.
    filled = min(length, max(0, -(-score * length // meter["full"])))
    return full * filled + empty * (length - filled)


def _notice(view: BoutView) -> str | None:
    notice = view["board"]["notice"] if view["status"] != "over" else None
    return f"⚡ **{text(notice['headline'])}** {text(notice['detail'])}" if notice else None


def _lead_in(bout: ShownBout) -> Iterator[str]:
    if bout.story and not bout.ended_at:
        yield f"\n{text(bout.story)}"
    if lesson := bout.notes.advice.lesson:
        yield f"\n💡 {text(lesson)}"


def _ruling(bout: ShownBout) -> Iterator[Section]:
    match None if bout.ended_at else bout.notes.incidents.ruling:
        case Undone(number):
            what = f"round {number}" if number else "the opening roll"
            yield Section("↩️ Undone", f"The referee took back {what}.")
        case Reopened():
            yield Section("↩️ Reopened", "The referee reopened this bout.")
    if bout.has_waiting_words:
        yield Section("✍️ Role-play", "Some words await a referee. Moderators: /desk")


def _crowd(bout: ShownBout) -> Iterator[Section]:
    red, blue = bout.view["picks"]
    tally = f"{CORNERS.red} {red:,} · {CORNERS.blue} {blue:,}" if red or blue else None
    invitation = "Watching? Pick a winner below." if bout.takes_picks else None
    if words := lines(tally, invitation, text(bout.payout)):
        yield Section("The crowd's picks", words)


def _result(bout: ShownBout, names: Pair[str], state: StateContent) -> Section:
    view, ending = bout.view, bout.view["ending"]
    assert ending
    reason, verdict = ending["reason"], text(bout.verdict)
    if reason == Reason.DECISION and view["winner"] in tuple(Side):
        winner, score = Side(str(view["winner"])), Pair(*view["board"]["score"])
        tally = dashed(score.of(winner), score.of(winner.other))
        how = "by knockout" if view["board"]["won_by"] == "knockout" else tally
        verdict = f"{names.of(winner)} wins {how}!"
    both_out = reason == Reason.NO_CONTEST and view["place"]
    is_corrected_report = view["reported"] and reason == Reason.OVERTURNED
    words = lines(
        f"**{verdict}**",
        text(bout.story),
        "Both are out of the night." if both_out else None,
        "It is a reported result, from away from the bot." if is_corrected_report else None,
        _belt(view, names, state),
    )
    if reason in (Reason.OVERTURNED, Reason.VOID):
        return Section("Corrected result" if view["winner"] else "No result", words)
    return Section("🏆 Result" if view["winner"] in tuple(Side) else "Result", words)


def _belt(view: BoutView, names: Pair[str], state: StateContent) -> str | None:
    if not (view["for_title"] and view["winner"]):
        return None
    reigns = state["standings"]["belt"]
    if won := next((reign for reign in reigns if reign["bout"] == view["id"]), None):
        return f"👑 {name(won['name'])} takes the belt!"
    held = next((reign for reign in reigns if reign["bout"] < view["id"]), None)
    if held and name(held["name"]) in names:
        return (
            f"👑 {name(held['name'])} keeps the belt, with {counted(held['defences'], 'defence')}."
        )
    return None
