"""What a referee's panel is made of."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, TypeVar

from ringside_bot.chat.discord.form import Form
from ringside_bot.chat.discord.post import Button, Embed, Post, as_text
from ringside_bot.discord_app.cards.fitting import in_rows, label, lines
from ringside_bot.discord_app.taps import Tap
from ringside_bot.league.waiting_words import WaitingWords, waiting_words
from ringside_bot.turn.turn import Turn

T = TypeVar("T")

ON_A_PAGE = 15
Entries: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Offer:
    """An ordinary command, on a button. A tap counts only while the same offer still stands."""

    label: str
    command: str
    stamp: int = 0
    """The prompt that it answers, or another number that changes once it has been done."""
    style: Literal["grey", "blurple", "green", "red"] = "grey"
    question: str = ""
    """What a grave act asks first."""
    form: Form | None = None
    rest: Callable[[Entries], str] = field(default=lambda entries: "", compare=False)
    """What the form adds to the command."""
    keeps_a_draft: bool = True
    """Whether its form, if refused, opens again as it was left."""
    variant: str = ""
    """Tells it from another with the same command and stamp."""

    @property
    def key(self) -> str:
        return f"{self.command}/{self.variant}"


@dataclass(frozen=True)
class Page:
    """Which of a panel's pages: a bout's, or with no bout the night's."""

    bout: int = 0
    name: str = ""
    number: int = 0

    @classmethod
    def of(cls, tap: Tap) -> "Page":
        return cls(tap.subject if tap.verb == "referee" else 0, tap.detail, tap.prompt)

    def button(self, words: str, style: Literal["grey", "blurple"] = "grey") -> Button:
        verb = "referee" if self.bout else "desk"
        return Tap(verb, self.bout, self.number, self.name).button(label(words), style)


@dataclass(frozen=True)
class Press:
    """A tap on an offer, which may be several steps from being carried out."""

    page: Page
    key: str
    stamp: int
    step: Literal["tap", "form", "sure", "rollback"] = "tap"
    bouts_begun: int = 0
    """How many the night had when a rollback was offered, so that it voids no more than it said."""

    @classmethod
    def of(cls, tap: Tap) -> "Press | None":
        match tap.detail.split("|"):
            case [page, number, ("tap" | "form" | "sure" | "rollback") as step, begun, key] if (
                number.isdecimal() and begun.isdecimal()
            ):
                return cls(Page(tap.subject, page, int(number)), key, tap.prompt, step, int(begun))
        return None

    @property
    def tap(self) -> Tap:
        parts = (self.page.name, self.page.number, self.step, self.bouts_begun, self.key)
        return Tap("rule", self.page.bout, self.stamp, "|".join(map(str, parts)))


@dataclass(frozen=True)
class Panel:
    page: Page
    embed: Embed
    rows: Sequence[Sequence[Offer | Button]]
    elsewhere: Sequence[Offer] = ()
    """Offers that stand, though a list may have shifted them to another page."""

    def offer_for(self, press: Press) -> Offer | None:
        offers = (
            one for row in (*self.rows, self.elsewhere) for one in row if isinstance(one, Offer)
        )
        return next((o for o in offers if (o.key, o.stamp) == (press.key, press.stamp)), None)

    def post(self, news: str = "") -> Post:
        return Post(news, self.embed, in_rows(*([*map(self._button, row)] for row in self.rows)))

    def _button(self, item: Offer | Button) -> Button:
        if isinstance(item, Button):
            return item
        press = Press(self.page, item.key, item.stamp, "form" if item.form else "tap")
        leads_on = item.form or item.question
        return press.tap.button(label(item.label + ("…" if leads_on else "")), item.style)


def paged(items: Sequence[T], page: Page) -> tuple[Sequence[T], list[Button]]:
    """Those on the page, and the ways off it."""
    number = min(page.number, max(0, len(items) - 1) // ON_A_PAGE)
    first = number * ON_A_PAGE
    ways = [Page(page.bout, page.name, number - 1).button("Earlier page")] if number else []
    if items[first + ON_A_PAGE :]:
        ways.append(Page(page.bout, page.name, number + 1).button("Next page"))
    return items[first : first + ON_A_PAGE], [*ways, Page(page.bout).button("Back")]


def words_to_check(turn: Turn) -> list[WaitingWords]:
    """Those that this referee may rule on."""
    return [
        words
        for words in waiting_words(turn.db, turn.memory.channel.id)
        if not words.tale or turn.is_neutral_in(turn.booking_numbered(words.tale.bout_id))
    ]


def with_words(embed: Embed, waiting: Iterable[WaitingWords]) -> Embed:
    """They go in its body, which has room for them whole however much needs escaping."""
    quoted = (f"\n**To check: {as_text(one.heading)}**\n> {as_text(one.text)}" for one in waiting)
    return replace(embed, body=lines(embed.body, *quoted))


def rulings_on(waiting: Iterable[WaitingWords]) -> Iterator[Offer]:
    for words in waiting:
        yield Offer("Approve", f"approve words {words.code}", style="green")
        yield Offer("Refuse", f"refuse words {words.code}", style="red")
