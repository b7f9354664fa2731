"""A spreadsheet's dates, however they are spelt, and never by guessing."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

from dateutil import parser

from ringside_bot.problem import Problem

_SERIAL_EPOCH = date(1899, 12, 30)
_TWO_NUMBERS_THEN_YEAR = re.compile(r"(\d{1,2})\W+(\d{1,2})\W+\d{2,4}\b")
_UNLIKE_DEFAULTS = (datetime(2004, 1, 1), datetime(2008, 3, 2))  # noqa: DTZ001


def read_dates(
    cells: Mapping[int, str], is_day_first: Callable[[int, str], bool]
) -> dict[int, date]:
    """By row. If no row shows whether the day or the month comes first, `is_day_first` is asked."""
    proofs: dict[bool, int] = {}
    unclear = None
    for row, cell in cells.items():
        if numbers := _TWO_NUMBERS_THEN_YEAR.match(_without_weekday(cell)):
            first, second = map(int, numbers.groups())
            if first > 12 or second > 12:
                proofs.setdefault(first > 12, row)
            elif first != second:
                unclear = unclear or row
    if len(proofs) > 1:
        raise Problem(
            f"Row {proofs[True]} has the day first ({cells[proofs[True]]}), but row "
            f"{proofs[False]} has the month first ({cells[proofs[False]]}). Write them all one way."
        )
    day_first = is_day_first(unclear, cells[unclear]) if unclear and not proofs else True in proofs
    dates = {}
    for row, cell in cells.items():
        if not (day := _date(_without_weekday(cell), day_first)):
            raise Problem(f"Row {row}: {cell!r} is not a whole date. Write it like 2026-03-14.")
        dates[row] = day
    return dates


def _without_weekday(cell: str) -> str:
    return re.sub(r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+", "", cell)


@lru_cache(maxsize=4096)
def _date(cell: str, day_first: bool) -> date | None:
    if serial := re.fullmatch(r"([34][0-9]{4}|5[0-4][0-9]{3})(?:[.,][0-9]+)?", cell):
        return _SERIAL_EPOCH + timedelta(days=int(serial[1]))  # A cell that lost its date format.
    cell = re.sub("[年月]", "-", cell).replace("日", "")
    day_first = not re.match(r"\d{4}", cell) and (
        day_first or not _TWO_NUMBERS_THEN_YEAR.match(cell)
    )
    with suppress(ValueError, OverflowError):
        # dateutil fills in whatever is missing, so a whole date is one that ignores the default.
        one, another = (
            parser.parse(cell, dayfirst=day_first, default=default, ignoretz=True).date()
            for default in _UNLIKE_DEFAULTS
        )
        return one if one == another else None
    return None
