"""What a live bout is waiting for, in words and as buttons."""

from collections.abc import Iterator

from ringside_bot.chat.discord.post import Button, Section
from ringside_bot.discord_app.cards.fitting import in_rows, label, lines, name, text
from ringside_bot.discord_app.cards.marks import moment
from ringside_bot.discord_app.taps import Tap
from ringside_bot.narration.phrase import listed
from ringside_bot.views.bout import BoutView, WaitingView
from ringside_bot.views.discord import ShownBout
from ringside_engine.corners import Pair, Side
from ringside_engine.scenes import MoveJson

_HOLDS = {
    "walkout": Section("The walk-out", "The fighters are on their way to the ring."),
    "bell": Section("The walk-out", "The bell is about to ring."),
    "call": Section("Waiting for the referee", "The next round starts on their call."),
}
_A_BREATH = Section("A moment", "The bout goes on shortly.")
_PAUSED = Section("⏸️ Paused", "The clock has stopped until a referee resumes the bout.")


def awaited_in(view: BoutView) -> list[Side]:
    return [Side(side) for side in view["waiting"]["sides"]] if view["waiting"] else []


def question_in(bout: ShownBout, names: Pair[str]) -> Section:
    waiting, sides = bout.view["waiting"], awaited_in(bout.view)
    if not waiting:
        return _PAUSED
    if waiting["for"] == "declaration":
        asked = _ask_for_moves(bout, waiting, names)
    elif waiting["for"] == "rolls":
        asked = _ask_for_dice(bout, waiting, names)
    elif sides:
        asked = _ask_for_words(bout, waiting, sides[0], names)
    else:
        asked = _HOLDS.get(waiting.get("cue", ""), _A_BREATH)
    return Section(asked.heading, lines(asked.text, *_clock(bout, waiting, names)))


def buttons_for(bout: ShownBout) -> tuple[tuple[Button, ...], ...]:
    view = bout.view
    picks = [
        Tap("pick", view["id"], 0, "red").button(label(f"Pick {view['red']['name']}"), "red"),
        Tap("pick", view["id"], 0, "blue").button(label(f"Pick {view['blue']['name']}"), "blurple"),
    ]
    referee = Tap("referee", view["id"]).button("Referee")
    return in_rows(list(answers_to(view)), [*picks, referee] if bout.takes_picks else [referee])


def answers_to(view: BoutView) -> Iterator[Button]:
    waiting, about = view["waiting"], (view["id"], view["prompt"])
    if not waiting:
        return
    if waiting["for"] == "declaration":
        moves = _open_moves(view)
        for move in moves:
            words = f"{move['name']} {move['adds']:+}" if move["adds"] else move["name"]
            words += f" ({move['note']})" if move["note"] else ""
            yield Tap("move", *about, move["action"]).button(label(words), "green")
        if any(move["told"] for move in moves):
            yield Tap("tell", *about).button("Say how")
    elif waiting["for"] == "rolls" and view["board"]["dice"] == "selfroll":
        yield Tap("roll", *about).button("Roll", "green")
    elif waiting["for"] == "roleplay" and waiting["sides"]:
        yield Tap("tell", *about).button("Tell it", "green")


def _open_moves(view: BoutView) -> list[MoveJson]:
    uses = [Pair(*view["board"]["uses"]).of(side) for side in awaited_in(view)]
    moves = view["board"]["moves"]
    return [move for move in moves if any(left.get(move["action"], 0) != 0 for left in uses)]


def _ask_for_moves(bout: ShownBout, waiting: WaitingView, names: Pair[str]) -> Section:
    view, sides = bout.view, awaited_in(bout.view)
    guests = [side for side in sides if _is_guest(view, side)]
    here = [side for side in sides if bout.users.of(side)]
    elsewhere = [side for side in sides if side not in (*guests, *here)]
    how = "tap your move. It stays secret." if waiting.get("secret") else "tap your move."
    if any(move["told"] for move in _open_moves(view)):
        how = "tap your move, or **Say how** to describe it too."
    asked = lines(
        *_declared(view, names),
        f"👉 **{_naming(here, names)}**: {how}" if here else None,
        f"Waiting for {_naming(elsewhere, names)}, in the stream's chat." if elsewhere else None,
        f"The referee declares for {_naming(guests, names)}." if guests else None,
    )
    return Section(f"Round {view['board']['round']}: moves", asked)


def _ask_for_dice(bout: ShownBout, waiting: WaitingView, names: Pair[str]) -> Section:
    board, who = bout.view["board"], _naming(awaited_in(bout.view), names)
    faces, lowest = waiting["faces"], waiting.get("lowest", 1)
    die = f"a d{faces}" if lowest == 1 else f"{lowest} to {lowest + faces - 1}"
    if attacker := waiting.get("attacker"):
        die += f" for {names.of(Side(attacker))}'s attack"
    dice = board["last_roll"]["dice"] if board["last_roll"] else []
    cast = zip(names, dice, strict=True) if None in dice else ()
    asked = lines(
        *_declared(bout.view, names),
        *(f"🎲 {roller} rolled {face}." for roller, face in cast if face is not None),
        f"👉 **{who}**: tap **Roll** to throw {die}."
        if board["dice"] == "selfroll"
        else f"👉 **{who}**: roll {die}. The referee enters it.",
    )
    is_opening = waiting.get("purpose") == "opening"
    return Section("The opening roll" if is_opening else f"Round {board['round']}: dice", asked)


def _ask_for_words(bout: ShownBout, waiting: WaitingView, side: Side, names: Pair[str]) -> Section:
    is_finish = waiting.get("cue") == "finish"
    what = "you've won! Say how it ends" if is_finish else "say how that hurt"
    how = ". The referee enters it." if _is_guest(bout.view, side) else ", with **Tell it**."
    tier, meaning = (waiting.get("tier") or "").title(), bout.notes.advice.tier_meaning
    asked = lines(f"👉 **{names.of(side)}**: {what}{how}", meaning and f"{tier} means {meaning}.")
    return Section("The finish" if is_finish else "The injury", asked)


def _declared(view: BoutView, names: Pair[str]) -> Iterator[str]:
    board = view["board"]
    for who, is_in, action in zip(names, board["locked_in"], board["declared"], strict=True):
        if move := next((move for move in board["moves"] if move["action"] == action), None):
            yield f"✅ {who} declares **{name(move['name'])}**."
        elif is_in:
            yield f"🔒 {who} has locked in."


def _clock(bout: ShownBout, waiting: WaitingView, names: Pair[str]) -> Iterator[str]:
    advice, view = bout.notes.advice, bout.view
    timed = [side for side in awaited_in(view) if not _is_guest(view, side)]
    at_risk = [side for side in timed if side in advice.on_last_chance]
    if waiting["deadline"] and not waiting["sides"]:
        yield f"⏳ The wait ends {moment(waiting['deadline'])}."
    elif waiting["deadline"]:
        otherwise = ""
        if advice.default_move and at_risk != timed:
            otherwise = f" Then it's {text(advice.default_move)}."
        elif waiting["for"] == "rolls" and at_risk != timed:
            otherwise = " Then the bot rolls."
        yield f"⏳ Time is up {moment(waiting['deadline'])}.{otherwise}"
    if at_risk and waiting["seconds"]:
        yield f"⚠️ {_naming(at_risk, names)}: miss this and you forfeit."


def _is_guest(view: BoutView, side: Side) -> bool:
    return Pair(view["red"], view["blue"]).of(side)["guest"]


def _naming(sides: list[Side], names: Pair[str]) -> str:
    return listed(map(names.of, sides))
