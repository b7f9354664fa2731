"""The answer to game chat that was pasted at the desk."""

from collections.abc import Iterable
from typing import NotRequired

from typing_extensions import TypedDict

from ringside_bot.narration.phrase import Voice, Wording
from ringside_bot.turn.order import Receipt
from ringside_bot.views.desk import ReceiptView


class ChoiceView(TypedDict):
    label: str
    value: int | str


class QuestionView(TypedDict):
    about: str
    text: str
    choices: list[ChoiceView]


class ReportView(TypedDict):
    number: int
    took: list[str]
    warnings: list[str]
    passed: list[str]
    awaited: list[str]
    question: QuestionView | None


class PasteView(ReceiptView):
    report: NotRequired[ReportView]


def paste_view(receipt: Receipt, voice: Voice) -> PasteView:
    def said(wordings: Iterable[Wording]) -> list[str]:
        return [wording(voice) for wording in wordings]

    view = PasteView(done=not receipt.code, replies=list(receipt.replies))
    if receipt.code:
        view["code"] = receipt.code
    if not (report := receipt.paste):
        return view
    question = None
    if asked := report.question:
        choices = [ChoiceView(label=c.label(voice).strip(), value=c.value) for c in asked.choices]
        question = QuestionView(about=asked.about, text=asked.wording(voice), choices=choices)
    view["report"] = {
        "number": report.number,
        "took": said(report.took),
        "warnings": said(report.warnings),
        "passed": said(report.passed),
        "awaited": said(report.awaited),
        "question": question,
    }
    return view
