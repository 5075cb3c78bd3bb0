"""Dollars as players read them."""

from game.i18n import number


def money(dollars: int) -> str:
    return f"{'−' if dollars < 0 else ''}${number(abs(dollars))}"


def signed_money(dollars: int) -> str:
    return f"+{money(dollars)}" if dollars > 0 else money(dollars)
