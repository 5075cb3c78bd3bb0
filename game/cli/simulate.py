"""`small-planet simulate`: bots play many games."""

import json
import os
import signal
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from game import catalog
from game.cli.summary import Result, Summary
from game.core import checks, options
from game.core.errors import Refused
from game.core.formats.limits import MOST_ACTIONS
from game.core.formats.record import Record
from game.core.luck import Stream
from game.core.rules import LEVELS

_USUAL_PLAYERS = 4
_SEEDS = 2**48  # small enough for any JSON reader to keep exactly
_LARGEST_BATCH = 10
_BATCHES_A_JOB = 32  # many, so that no core idles for long while another ends its last one


class Plan(NamedTuple):
    start: Record
    """What every game starts from. Its seed is the run's, from which each game's is drawn."""
    folder: Path | None


def plan(
    game: str,
    players: int | None,
    seed: int,
    bots: str,
    settings: Sequence[str],
    folder: Path | None,
    edition: int | None = None,
) -> Plan:
    """Checks all that was asked for, before any game is played."""
    newest = catalog.load(game).edition
    edition = checks.whole_number(edition or newest, "--edition", 1, newest)
    rules = catalog.load(game, edition).rules
    levels = tuple(checks.one_of(level, "--bots", LEVELS) for level in bots.split(","))
    texts = {key.strip().lower(): text for key, _equals, text in (each.partition("=") for each in settings)}
    chosen = dict(rules.unattended(options.from_texts(rules.options, texts)))
    if players is None:
        usual = rules.seats_asked(chosen) or min(_USUAL_PLAYERS, rules.players[-1])
        players = len(levels) if len(levels) > 1 else usual
    checks.whole_number(players, "--players", rules.players[0], rules.players[-1])
    if len(levels) not in (1, players):
        raise Refused(f"--bots names {len(levels)} levels for {players} players. Give one, or one a seat.")
    start = Record(game, players, seed, edition, chosen, seats=levels * (players // len(levels)))
    catalog.open_record(start)
    if folder:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refused(f"The folder {folder} cannot be made: {error.strerror}.") from error
    return Plan(start, folder)


def run(plan: Plan, games: int, jobs: int | None, *, as_json: bool) -> None:
    from tqdm import tqdm  # here, so that the workers start without it

    began = time.perf_counter()
    summary = Summary(plan.start.seats)
    # disable=None shows the bar on a terminal only, so that logs stay clean.
    for result in tqdm(_results(plan, games, jobs or _cores()), total=games, unit="game", disable=None):
        summary.add(result)
    seconds = time.perf_counter() - began
    print(json.dumps(summary.data(seconds)) if as_json else "\n".join(summary.lines(seconds)))


def play(plan: Plan, number: int) -> Result:
    """Plays one game of the run. It depends on its number alone, so any process may play it."""
    seed = Stream.named(plan.start.seed, f"game {number}").below(_SEEDS)
    match = catalog.open_record(replace(plan.start, seed=seed))
    while action := match.bot_action():
        match.play(action)
    outcome = match.outcome()
    if not outcome and len(match.steps) >= MOST_ACTIONS:
        raise Refused(f"Game {number} did not end within {MOST_ACTIONS} actions, the limit of a record.")
    assert outcome, f"the bots stopped before the end, with seed {seed}"
    if plan.folder:
        path = plan.folder / f"{plan.start.game}-{number:05}.json"
        try:
            path.write_text(match.record().to_json() + "\n", encoding="utf-8")
        except OSError as error:
            raise Refused(f"{path} cannot be written: {error.strerror}.") from error
    return Result(outcome, len(match.steps), match.scores(), match.figures())


def _results(plan: Plan, games: int, jobs: int) -> Iterator[Result]:
    numbers = range(1, games + 1)
    jobs = min(jobs, games)
    if jobs == 1:
        yield from map(partial(play, plan), numbers)
        return
    batch = max(1, min(_LARGEST_BATCH, games // (_BATCHES_A_JOB * jobs)))
    # Spawned, because forking beside the progress bar's thread can deadlock. The parent handles Ctrl+C.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(play, plan), numbers, batch)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
