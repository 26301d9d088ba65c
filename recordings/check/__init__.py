"""Working out a program's conventions from its run, and then its mistakes.

A false alarm is worse than a miss. So each check asks whether any right program could have made
this run, and is left out once an earlier one has found a mistake that would mislead it.
"""

from dataclasses import replace

import numpy as np

from games.support.plurals import counted
from mcts.tree import ROOT
from recordings.check import conventions, counts, rules, structure
from recordings.check.credits import credits_of
from recordings.check.draft import Draft
from recordings.check.final_move import check_final_move
from recordings.check.gains import Gains, gains_of
from recordings.check.growth import check_growth
from recordings.check.perspective import readings
from recordings.check.perspective.finished import finished_games
from recordings.check.perspective.results import check_results
from recordings.check.perspective.winners import WRONG_PLAYER, check_flips
from recordings.check.report import Conventions, Report
from recordings.check.rewards import check_rewards
from recordings.check.selection import Judge, Selection
from recordings.check.selection.excuses import other_rule
from recordings.check.sharing import single_paths
from recordings.positions import NOBODY, Positions
from recordings.run import Run

REST = "The perspective and the choices"
RULES = "Legal moves, and which player each reward belongs to,"
FEWEST_VISITS = 10  # for an all-clear


def check(run: Run, positions: Positions | None) -> Report:
    draft = Draft(run, positions)
    conventions.state_source(draft)
    structure.check_flaws(draft)
    structure.check_repeats(draft)
    gains = check_counts(draft)
    credits = credits_of(gains)
    players = conventions.count_players(draft, credits)
    has_evidence = not draft.shares_counts or bool(np.any(gains.is_single & (gains.node > 0)))
    has_evidence &= not draft.doubt
    if has_evidence and not draft.findings and not run.header.is_events:
        check_rewards(draft, gains, players)
    counts_are_sound = not draft.findings
    check_growth(draft, gains)
    # A tree that does not grow would look like one of another position.
    replays = [] if counts_are_sound and draft.findings else check_moves(draft, gains)
    turns = readings.turns_of(run, draft.positions)

    right = readings.right_readings(run, credits, turns)
    selection = Selection(readings.one_player(run)[0] if players == 1 else right[0])
    if draft.findings:
        draft.cannot_check(REST, "they rest on what is wrong. Mend that, and check again.")
    elif has_evidence:
        finished = finished_games(gains, credits, draft.positions, replays)
        selection = check_players(Judge(draft, gains, credits, turns, finished), players)
    if "cycle" not in draft.findings:
        structure.check_duplicates(draft, turns.is_chance, selection.score is not None)
    if not (draft.findings or draft.doubt or run.header.is_events):
        check_final_move(draft, selection)
    players = 1 if selection.reading.name in (readings.AGENT, readings.COSTS) else 2

    draft.facts["players"] = players
    if counts_are_sound:
        conventions.state_scale(draft, credits, players)
        conventions.state_expansion(draft, gains)
    owner = conventions.owners(gains, credits, selection.reading, players)
    if WRONG_PLAYER in draft.findings:  # selection takes each Q for a reward that it is not
        owner = np.full_like(owner, NOBODY)
    scale = credits.low, credits.high
    found = Conventions(players, owner, *scale, selection.formula, draft.facts, draft.sentences)
    findings = sorted(draft.findings.values(), key=lambda finding: finding.iteration)
    rest = draft.positions is not None, draft.warnings, run.error, draft.doubt
    return Report(found, findings, draft.marks, draft.unchecked, *rest)


def check_counts(draft: Draft) -> Gains:
    """Returns the gains as far as the search can be followed."""
    run = draft.run
    gains = gains_of(run)
    gains = replace(gains, start_visits=gains.start_visits or counts.start_visits_of(run))
    if run.repeats:
        gains = single_paths(draft, gains)
    if not run.repeats or run.born[list(run.repeats)].min() > 0:
        counts.check_first_tree(draft, gains.start_visits)
    if draft.findings:
        return gains
    gains = counts.own_tree(draft, gains)
    counts.check_visits(draft, gains)
    if not (draft.findings or other_rule(run.header) or draft.shares_counts):
        counts.check_new_nodes(draft, gains)
    several = len(np.unique(gains.iteration[~gains.is_single]))
    if not run.iterations:
        why = "the tree was seen only once. Record the search with step() after each iteration."
        draft.cannot_check("The choices, the results and whose reward they are", why)
    elif not draft.findings and (several or not len(gains.node)) and not draft.shares_counts:
        why = "they do not hold one iteration each. Call step() once, at the end of each iteration."
        draft.cannot_check(counted(several or run.iterations, "recorded step"), why)
    last = gains.iteration.max(initial=0) if run.repeats else run.iterations
    visits = run.counts_after(last)[0][run.parent == ROOT].sum()
    if not draft.findings and visits < (FEWEST_VISITS if run.iterations else 1):
        advice = " Record more iterations, with a step() after each." * (not draft.shares_counts)
        draft.ask("The search", f"only {counted(visits, 'visit')} can be followed.{advice}")
    return gains


def check_moves(draft: Draft, gains: Gains) -> list[rules.Replay]:
    """Returns the rollouts that tell a winner."""
    run, positions = draft.run, draft.positions
    if not run.header.game:
        why = "the file names no game."
        if not run.header.is_events:
            why += " If it is a built-in one, pass game=."
        draft.cannot_check(RULES, why)
    elif not positions:
        # A move turns up at several depths. What does not may be a position's name, or nothing.
        are_moves = len(set(run.moves)) < len(set(zip(run.moves, run.depth, strict=True)))
        is_doubt = any(run.moves) and (are_moves or run.depth.max() < 3)
        why = f"the root's children are not named by legal moves. {rules.PASS_THESE}."
        (draft.ask if is_doubt else draft.cannot_check)(RULES, why)
    elif "cycle" not in draft.findings and rules.check_tree(draft, positions, gains):
        is_open = not draft.findings and not run.header.illegal_moves
        return rules.check_rollouts(draft, positions, gains) if is_open else []
    draft.positions = None  # the game's names and players mislead if it does not fit
    return []


def check_players(judge: Judge, players: int) -> Selection:
    """`players` is 0 if only the choices can tell."""
    draft, run = judge.draft, judge.draft.run
    right = readings.right_readings(run, judge.credits, judge.turns)
    if players == 2 and not run.header.is_events:
        check_flips(draft, judge.gains, judge.credits, judge.turns)
    right = {0: readings.one_player(run) + right, 1: readings.one_player(run), 2: right}[players]
    if draft.findings or judge.has_another_reward():
        return Selection(right[0])
    selection = judge.judge(right, players or 1)
    if not players and selection.reading.name in (readings.AGENT, readings.COSTS):
        draft.state("The results do not look like a game's, so one player is assumed.")
    if players != 1 and run.iterations and not run.header.is_events and not draft.findings:
        check_results(judge, selection, players)
    if WRONG_PLAYER not in draft.findings:  # or the reading is only what selection assumes
        conventions.state_perspective(draft, selection)
    return selection
