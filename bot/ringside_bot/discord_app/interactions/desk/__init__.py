"""The referees' remote desk: a private panel whose buttons are ordinary commands.

A panel is drawn afresh for every tap, and a tap counts only if that panel still offers it.
"""

from dataclasses import dataclass, replace
from functools import partial

from ringside_bot.chat.discord.form import entries_in, open_form
from ringside_bot.chat.discord.post import LONGEST_TEXT, Embed, Post, arguments_for
from ringside_bot.commands.parsing.registry import REFEREE
from ringside_bot.discord_app.cards.fitting import label, text
from ringside_bot.discord_app.interactions.caller import Caller, Draft
from ringside_bot.discord_app.interactions.desk.bout import bout_panel
from ringside_bot.discord_app.interactions.desk.night import bouts_begun, night_panel
from ringside_bot.discord_app.interactions.desk.panel import Entries, Offer, Page, Panel, Press
from ringside_bot.discord_app.interactions.looking import look
from ringside_bot.discord_app.mirror import without_mentions
from ringside_bot.discord_app.taps import Tap
from ringside_bot.narration import correction_lines, panel_lines, tap_lines
from ringside_bot.narration.phrase import Voice, Wording
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.turn import Turn


async def open_panel(caller: Caller, tap: Tap) -> None:
    caller.edits_its_message = _is_on_a_panel(caller)
    await _show(caller, Page.of(tap))


async def rule(caller: Caller, tap: Tap) -> None:
    caller.edits_its_message = _is_on_a_panel(caller)
    if not (press := Press.of(tap)):
        await caller.say(tap_lines.unknown())
        return
    entries = entries_in(caller.interaction)
    opens_a_form = press.step == "form" and entries is None
    panel = await look(caller, partial(_panel, press.page), REFEREE, for_a_form=opens_a_form)
    if not panel:
        return
    if not (offer := panel.offer_for(press)):
        stale = panel_lines.form_too_late if entries else panel_lines.moved_on
        await _put(caller, panel.post(text(stale()(Voice()))))
    elif offer.form and entries is None:
        await open_form(caller.interaction, offer.form, tap.id, _take_draft(caller, tap))
    elif offer.question and press.step == "tap":
        await _ask(caller, offer.question, replace(press, step="sure"), f"Yes: {offer.label}")
    else:
        await _carry_out(caller, press, offer, entries or {})


def _take_draft(caller: Caller, tap: Tap) -> Entries | None:
    draft = caller.venue.drafts.pop(caller.interaction.user.id, None)
    return draft.entries if draft and draft.form_id == tap.id else None


@dataclass
class Pressed:
    """The offer's command, checked in its own turn so that nothing can come between the two."""

    press: Press
    request: Request
    bouts_begun: int = 0

    def carry_out(self, turn: Turn) -> None:
        press, self.bouts_begun = self.press, bouts_begun(turn)
        has_grown = press.step == "rollback" and press.bouts_begun != self.bouts_begun
        if has_grown or not _panel(press.page, turn).offer_for(press):
            raise Refused(panel_lines.moved_on(), Code.STALE)
        try:
            self.request.carry_out(turn)
        except Refused as refusal:
            refusal.wording = partial(_asking_to_roll_back, refusal.wording)
            raise


def _asking_to_roll_back(wording: Wording, voice: Voice) -> str:
    ours = voice.rewording.get(panel_lines.roll_back, panel_lines.roll_back.variants)
    return wording(
        replace(voice, rewording={**voice.rewording, correction_lines.say_rollback: ours})
    )


async def _carry_out(caller: Caller, press: Press, offer: Offer, entries: Entries) -> None:
    rest = "rollback" if press.step == "rollback" else offer.rest(entries)
    order = caller.order_for(f"{caller.ring.config.settings.prefix}{offer.command} {rest}")
    request = Pressed(press, order.request)
    receipt = await caller.ask(replace(order, request=request))
    news = without_mentions(" ".join(receipt.replies))
    if receipt.code is Code.NEEDS_ROLLBACK:
        again = replace(press, step="rollback", bouts_begun=request.bouts_begun)
        await _ask(caller, news, again, "Yes: roll back")
        return
    if entries and offer.keeps_a_draft and receipt.code not in (None, Code.STALE):
        caller.venue.drafts[caller.interaction.user.id] = Draft(press.tap.id, entries)
        news += f" {panel_lines.draft_kept()(Voice())}"
    news = news or tap_lines.done()(Voice())
    keeps_its_page = receipt.code or press.page.name in ("words", "report")
    page = press.page if keeps_its_page else Page(press.page.bout)
    await _show(caller, page, f"{'⚠️' if receipt.code else '✅'} {text(news, LONGEST_TEXT - 10)}")


async def _ask(caller: Caller, question: str, press: Press, answer: str) -> None:
    buttons = (press.tap.button(label(answer), "red"), press.page.button("No"))
    await _put(caller, Post(embed=Embed("Are you sure?", text(question)), buttons=(buttons,)))


def _panel(page: Page, turn: Turn) -> Panel:
    return bout_panel(turn, page) if page.bout else night_panel(turn, page)


async def _show(caller: Caller, page: Page, news: str = "") -> None:
    if panel := await look(caller, partial(_panel, page), REFEREE):
        await _put(caller, panel.post(news))


def _is_on_a_panel(caller: Caller) -> bool:
    """Rather than on a public card, which must never be turned into one."""
    message = caller.interaction.message
    return bool(message and message.flags.ephemeral)


async def _put(caller: Caller, post: Post) -> None:
    interaction = caller.interaction
    if not caller.edits_its_message:
        await caller.answer(post)
    elif interaction.response.is_done():
        await interaction.edit_original_response(**arguments_for(post))
    else:
        await interaction.response.edit_message(**arguments_for(post))
