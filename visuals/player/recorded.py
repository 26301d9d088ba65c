"""What the player receives of someone's run: every update, and what the check found."""

from typing import Any

import numpy as np

from recordings.check.report import Finding
from recordings.positions import NOBODY
from recordings.trace import RecordedTrace


def describe_recorded(trace: RecordedTrace) -> dict[str, Any]:
    run, conventions = trace.run, trace.report.conventions
    formula, first = conventions.formula, run.ends[0]
    visits, reward = map(trace.by_place, run.counts_after(0))
    game = getattr(trace.state, "game", None)
    return {
        "method": "recorded",
        "finished": True,
        "namesVary": game is not None,
        "start": {"visits": visits, "reward": reward},
        "hasChance": trace.state.has_chance,
        "isChance": np.asarray(trace.nodes.is_chance),
        "periods": [{"first": 1, "c": formula.c if formula else 0}],
        "recorded": {
            "ends": run.ends - first,
            "node": trace.place[run.updates.node[first:]],
            "visits": run.updates.visits[first:],
            "reward": run.updates.reward[first:],
            "hasRollouts": bool(run.rollouts),
            "owner": trace.by_place(conventions.owner, NOBODY),
            "low": conventions.low,
            "high": conventions.high,
            "formula": formula
            and {
                "offset": formula.offset,
                "prefersLow": trace.by_place(formula.prefers_low.astype(int)),
            },
            "source": source_of(trace),
            **describe_report(trace),
        },
    }


def describe_report(trace: RecordedTrace) -> dict[str, Any]:
    report = trace.report
    reasons = {why: None for _, why in report.marks.values()}
    numbers = {why: number for number, why in enumerate(reasons)}
    return {
        "verdict": report.verdict,
        "headline": report.headline,
        "doubt": report.doubt,
        "warnings": report.warnings,
        "findings": [
            {"message": each.message, "node": trace.place[each.node], "view": view_of(trace, each)}
            for each in report.findings
        ],
        "notes": trace.run.notes,
        "unchecked": report.unchecked,
        "marks": {
            "node": trace.place[np.array(list(report.marks), int)],
            "since": np.array([since for since, _ in report.marks.values()], int),
            "reason": np.array([numbers[why] for _, why in report.marks.values()], int),
            "reasons": list(reasons),
        },
    }


def view_of(trace: RecordedTrace, finding: Finding) -> dict[str, str]:
    """The link's parameters for the step at which a finding shows."""
    if not trace.iterations:
        return {"view": "tree"}
    at = max(finding.iteration, 1)
    path = trace.nodes.path_to(trace.log.child[at - 1])
    parent = trace.nodes.parent[trace.place[finding.node]]
    depth = path.index(parent) if parent in path else 0
    phase = finding.phase if finding.iteration else "selection"
    # The choice at the node's parent, or that parent's update
    beat = {"selection": depth + 1, "backpropagation": len(path) - depth}.get(phase, 1)
    if phase == "simulation":
        beat = max(len(trace.rollout(at)), 1)
    return {"at": str(at), "phase": phase, "beat": str(beat), "view": "path"}


def opening_view(trace: RecordedTrace) -> dict[str, str]:
    """The first mistake, or else the whole tree at the end."""
    if trace.report.findings:
        return view_of(trace, trace.report.findings[0])
    return {
        "view": "tree",
        **({"at": str(trace.iterations), "answer": "true"} if trace.iterations else {}),
    }


def source_of(trace: RecordedTrace) -> str:
    """Which attributes were taken, in a few words."""
    kind = "a mean" if trace.run.holds_means else "a total"
    meanings = {"children": "children", "visits": "visits", "reward": kind, "move": "moves"}
    taken = {
        meanings[role]: name for role, name in trace.run.header.taken.items() if role in meanings
    }
    return ", ".join(
        name if name in (meaning, "move") else f"{name} ({meaning})"
        for meaning, name in taken.items()
    )
