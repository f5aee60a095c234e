"""The plan of whichever product the settings ask for."""

from collections.abc import Mapping

from puzzlebook.plan.book import plan_book
from puzzlebook.plan.numbering import Chosen
from puzzlebook.plan.own import OwnPages
from puzzlebook.plan.pages import Plan
from puzzlebook.plan.worksheets import plan_worksheets
from puzzlebook.settings.options import BookSettings
from puzzlebook.settings.products import WORKSHEETS


def plan_product(
    book: BookSettings, labels: Mapping[str, str], chosen: Chosen, own: OwnPages
) -> Plan:
    if book.product == WORKSHEETS:
        return plan_worksheets(book, labels, chosen)
    return plan_book(book, labels, chosen, own)
