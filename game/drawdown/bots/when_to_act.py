"""When a bot may act. It plays before the people or after their Done, so that no undo crosses its move."""

from game.core.rules import Company
from game.drawdown.rules.state import Table


def may_act(table: Table, seat: int, company: Company) -> bool:
    if table.stage == "global":
        return not company.people
    if table.stage == "crisis":
        return bool(table.powers[seat].owed)
    if table.powers[seat].done:
        return False
    people = [table.powers[person] for person in company.people]
    return people_are_done(table, company) or not any(power.has_moved for power in people)


def people_are_done(table: Table, company: Company) -> bool:
    return all(table.powers[person].done for person in company.people)


def may_finish(table: Table, seat: int, company: Company) -> bool:
    """Seats are asked in order, so when the last has nothing left to do or to give, nobody has."""
    return people_are_done(table, company) and all(power.done for power in table.powers[seat + 1 :])
