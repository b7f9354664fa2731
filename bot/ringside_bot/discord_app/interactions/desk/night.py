"""A referee's panel for the night, and its pages that list bouts, fighters and waiting words."""

from collections.abc import Iterator

from ringside_bot.chat.discord.post import BUTTONS_IN_A_ROW, Button, Embed
from ringside_bot.chat.model import Role
from ringside_bot.discord_app.cards.fitting import dotted, lines, name, some_of
from ringside_bot.discord_app.interactions.desk import forms
from ringside_bot.discord_app.interactions.desk.bout import needs_a_referee, report, standing_of
from ringside_bot.discord_app.interactions.desk.panel import (
    Offer,
    Page,
    Panel,
    paged,
    rulings_on,
    with_words,
    words_to_check,
)
from ringside_bot.league.night import progress
from ringside_bot.league.night.entrants import is_still_in
from ringside_bot.narration.phrase import counted
from ringside_bot.narration.rule_lines import title_of_stored
from ringside_bot.store import bouts, nights, royales
from ringside_bot.store.tables import Booking, Night
from ringside_bot.turn.lineup import Lineup
from ringside_bot.turn.turn import Turn
from ringside_engine.brackets import FEWEST
from ringside_engine.royale.waves import moves_left

LISTED_BOUTS = 150
LONGEST_BODY = 4_000


def night_panel(turn: Turn, page: Page) -> Panel:
    night = turn.memory.tonight
    if page.name == "words" and words_to_check(turn):
        return _words(turn, page)
    if page.name == "bouts":
        return _bouts(turn, page)
    if page.name == "withdraw" and night:
        return _listing(page, "Whom do you withdraw?", _withdrawals(turn, night))
    if page.name == "report" and night:
        return _listing(page, "Who won, away from the bot?", _reports(turn, night))
    return _front(turn, night)


def bouts_begun(turn: Turn) -> int:
    return len(turn.memory.night.bout_ids) if turn.memory.night else 0


def _front(turn: Turn, night: Night | None) -> Panel:
    memory = turn.memory
    live = _most_pressing_first(memory.live)[:BUTTONS_IN_A_ROW]
    ways = [Page(name="bouts").button("All bouts")] if memory.featured else []
    if waiting := len(words_to_check(turn)):
        ways.insert(0, Page(name="words").button(f"Words to check ({waiting})", "blurple"))
    rows: list[list[Offer | Button]] = [
        [*_running(turn, night)] if night else [forms.open_night()],
        [*_arranging(turn, night)] if night else [forms.start_bout(), forms.add_a_guest()],
        [*_moves_for_a_guest(memory.in_waves)] if memory.in_waves else [*map(_way_to, live)],
        [*_for_every_ring(turn)],
        [*ways, Page().button("Refresh")],
    ]
    body = lines(_status(turn, night), *map(_line_for, live))
    title = name(night.title or forms.FORMATS[night.format]) if night else "The desk"
    return Panel(Page(), Embed(title, body), rows)


def _status(turn: Turn, night: Night | None) -> str:
    if not night:
        champion = turn.memory.night and turn.memory.night.champion
        return "No night is on." + (f" {name(champion.name)} won the last." if champion else "")
    if lineup := turn.memory.in_waves:
        paused = "Paused" if lineup.royale.paused else None
        return dotted(f"Wave {lineup.royale.wave}", f"{len(lineup.standing):,} standing", paused)
    stage = "Under way" if night.started_at else "Sign-up is open"
    return dotted(
        "Closing" if night.closing else stage,
        f"{night.headcount:,} in",
        name(title_of_stored(night.rules)),
        counted(night.rings, "ring") if night.rings > 1 else None,
        "Runs itself" if night.runs_itself else None,
    )


def _running(turn: Turn, night: Night) -> Iterator[Offer]:
    memory = turn.memory
    if not night.started_at:
        if night.headcount >= FEWEST:
            label = "Start anyway" if night.warned_of_length else "Start"
            yield Offer(label, "night start", night.id, "green", variant=label)
    elif not memory.in_waves:
        contested = [booking for booking in memory.live if booking.origin != "spar"]
        if progress.startable_beside(turn.db, contested, night):
            label = "Next bouts" if night.rings > 1 else "Next bout"
            yield Offer(label, "next", night.id, "green", variant=str(bouts_begun(turn)))
    if not memory.in_waves:
        label, switch = ("Wait for me", "off") if night.runs_itself else ("Run itself", "on")
        yield Offer(label, f"night auto {switch}", night.id)
    if night.closing == "referee":
        yield Offer("Don't end it", "night resume", night.id)
    else:
        when = "once its live bouts are over" if memory.live_on_the_card else "now"
        question = f"End the night {when}? The rest won't be fought."
        yield Offer("End the night", "night end", night.id, "red", question)


def _arranging(turn: Turn, night: Night) -> Iterator[Offer | Button]:
    lineup = turn.memory.lineup
    has_a_seat = not night.started_at or (
        not lineup and nights.seat_for_latecomer(night) is not None
    )
    if lineup.takes_entries if lineup else has_a_seat and not night.closing:
        yield forms.add_guests(night)
    if lineup and lineup.standing:
        yield forms.withdraw_by_name(night)
    elif _withdrawals(turn, night):
        yield Page(name="withdraw").button("Withdraw…")
    if _reports(turn, night):
        yield Page(name="report").button("Report a result…")
    if not turn.memory.in_waves:
        yield forms.change_night(night)


def _for_every_ring(turn: Turn) -> Iterator[Offer]:
    if lineup := turn.memory.in_waves:
        royale = lineup.royale
        if royale.paused:
            yield Offer("Resume", "resume", royale.prompt, "green")
            return
        yield Offer("Pause", "pause")
        if royale.stage == "moves" and royale.seconds:
            yield Offer("+30 s", "extend", royale.prompt, variant=f"{royale.seconds:g}")
        return
    boards = [booking.refereed_board for booking in turn.memory.live]
    if any(board["dice"] == "table" for board in boards):
        yield forms.paste("rolls")
    if not all(board["paused"] for board in boards):
        yield Offer("Pause all", "pause all")
    if any(board["paused"] for board in boards):
        yield Offer("Resume all", "resume all", style="green")


def _moves_for_a_guest(lineup: Lineup) -> Iterator[Offer]:
    """The first who has yet to move."""
    unmoved = (row for one, row in lineup.standing.items() if one.is_guest and not row.move)
    if row := next(unmoved, None):
        for move in moves_left(royales.survivor_of(row)):
            label, command = (
                f"{move.title()} for {row.fighter.name}",
                f"for #{row.fighter_id} {move}",
            )
            yield Offer(label, command, lineup.night.id, variant=str(lineup.royale.wave))


def _withdrawals(turn: Turn, night: Night) -> list[Offer]:
    return [
        Offer(
            f"Withdraw {fighter.name}",
            f"withdraw #{fighter.id}",
            night.id,
            question=f"Take {fighter.name} off tonight's card?",
        )
        for fighter in (one.fighter for one in night.entrants if is_still_in(night, one))
        if not fighter.is_erased
    ]


def _reports(turn: Turn, night: Night) -> list[Offer]:
    """For the pairings that are ready. A live bout has its own."""
    if not night.started_at or turn.memory.in_waves:
        return []
    ready = (pairing for pairing in nights.bracket_of(night).to_come if pairing.state == "ready")
    pairs = dict.fromkeys(tuple(progress.fighters_in(night, pairing)) for pairing in ready)
    return [
        report(winner, loser, max(night.bout_ids, default=0))
        for red, blue in pairs
        if turn.sender not in (red, blue) or turn.role >= Role.HOST
        for winner, loser in ((red, blue), (blue, red))
    ]


def _listing(page: Page, title: str, offers: list[Offer]) -> Panel:
    shown, ways = paged(list({offer.key: offer for offer in offers}.values()), page)
    return Panel(page, Embed(title, "" if shown else "Nobody is left."), [shown, ways], offers)


def _bouts(turn: Turn, page: Page) -> Panel:
    over = (
        one for one in bouts.recent(turn.db, turn.memory.channel.id, LISTED_BOUTS) if one.ended_at
    )
    shown, ways = paged([*_most_pressing_first(turn.memory.live), *over], page)
    embed = Embed("Bouts", some_of(map(_line_for, shown), len(shown), room=LONGEST_BODY))
    return Panel(page, embed, [[*map(_way_to, shown)], ways])


def _words(turn: Turn, page: Page) -> Panel:
    waiting = words_to_check(turn)
    place = page.number % len(waiting)
    skip = [Page(name="words", number=place + 1).button("Skip")] if waiting[1:] else []
    embed = with_words(Embed(f"Words to check: {place + 1} of {len(waiting)}"), [waiting[place]])
    return Panel(
        page,
        embed,
        [[*rulings_on([waiting[place]]), *skip, Page().button("Back")]],
        [*rulings_on(waiting)],
    )


def _most_pressing_first(live: list[Booking]) -> list[Booking]:
    return sorted(live, key=lambda booking: not needs_a_referee(booking))


def _way_to(booking: Booking) -> Button:
    is_pressing = not booking.ended_at and needs_a_referee(booking)
    words = f"Bout {booking.id}: {booking.red.name} v {booking.blue.name}"
    return Page(booking.id).button(words, "blurple" if is_pressing else "grey")


def _line_for(booking: Booking) -> str:
    return f"**Bout {booking.id}** · {standing_of(booking)}"
