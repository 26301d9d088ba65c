"""What a saved search keeps of its plug-ins: their titles and terms, and none of their code."""

from dataclasses import replace
from typing import Any

import numpy as np

from games.support.validation import Whole
from mcts.plugins import files
from mcts.plugins.formula import are_names, total
from mcts.plugins.plugin import PlugIn, is_title
from mcts.plugins.scores import COLUMNS, Scores
from mcts.runner import limits
from mcts.runner.storage import Array
from mcts.settings import Settings
from mcts.trace.any_trace import AnyTrace
from mcts.trace.saved.checks import require
from mcts.trace.trace import Trace

KINDS = {"titles": dict, "checksums": dict, "terms": list, "takes_c": bool, "full_at": int}


def describe_plug_ins(trace: AnyTrace) -> dict[str, Any]:
    if not (isinstance(trace, Trace) and (plug_ins := trace.settings.plug_ins)):
        return {}
    names, takes_c, full_at, *_ = trace.scores or ((), True, 0)
    return {
        "titles": {each.id: each.title for each in plug_ins},
        "checksums": {each.id: each.checksum for each in plug_ins},
        "terms": list(names),
        "takes_c": takes_c,
        "full_at": full_at,
    }


def with_saved_plug_ins(settings: Settings, saved: dict[str, Any]) -> Settings:
    """A loaded plug-in stands for a saved one only if its file is the very same."""
    problem = "it does not describe the plug-ins that its link names."
    require(bool(saved) == bool(settings.plug_ins), problem)
    if not saved:
        return settings
    require({name: type(value) for name, value in saved.items()} == KINDS, problem)

    def as_saved(value: Any) -> Any:
        if not isinstance(value, PlugIn):
            return value
        title, checksum = saved["titles"].get(value.id), saved["checksums"].get(value.id)
        require(is_title(title) and isinstance(checksum, str), problem)
        is_same = value.function and value.checksum == checksum
        return value if is_same else files.absent(value.id, title, checksum)

    return replace(
        settings,
        selection=as_saved(settings.selection),
        rollout=as_saved(settings.rollout),
        changes=tuple(each._replace(value=as_saved(each.value)) for each in settings.changes),
    )


def checked_scores(trace: Trace, saved: dict[str, Any], arrays: dict[str, Array]) -> Scores | None:
    """The terms must be of the children that selection chose among, and favour its choice."""
    problem = "its formula's terms do not fit its iterations."
    columns = [arrays[f"score_{name}"] for name in COLUMNS]
    if not trace.settings.formula:
        require(not any(map(len, columns)), problem)
        return None
    names = tuple(saved["terms"])
    require(all(isinstance(name, str) for name in names) and are_names(names), problem)
    full_at = Whole(0, trace.iterations).read("full_at", saved["full_at"])
    scores = Scores(names, saved["takes_c"], full_at, *columns)
    choices, children = len(scores.end), len(scores.child)
    require(len(scores.iteration) == len(scores.parent) == len(scores.visits) == choices, problem)
    require(len(scores.terms) == children * len(names) <= limits.TERMS, problem)
    sizes = np.diff(scores.end.astype(np.int64), prepend=0)
    require((sizes >= 0).all() and sizes.sum() == children and (names or not children), problem)
    require((scores.iteration >= 1) & (scores.iteration <= trace.iterations), problem)
    require((scores.child > 0) & (scores.child < len(arrays["parent"])), problem)
    parents = np.repeat(scores.parent, sizes.astype(np.intp))
    require(arrays["parent"][scores.child] == parents, problem)
    require(favour_the_choices(trace, scores), problem)
    return scores


def favour_the_choices(trace: Trace, scores: Scores) -> bool:
    rows = scores.terms.reshape(len(scores.child), len(scores.names)).tolist()
    totals, children, start = [total(row) for row in rows], scores.child.tolist(), 0
    choices = zip(
        scores.iteration.tolist(), scores.parent.tolist(), scores.end.tolist(), strict=True
    )
    for iteration, parent, end in choices:
        path = trace.nodes.path_to(trace.log.leaf[iteration - 1])
        if parent not in path[:-1]:
            return False
        own, start = dict(zip(children[start:end], totals[start:end], strict=True)), end
        chosen = own.get(path[path.index(parent) + 1], np.inf)  # an unvisited child has no terms
        if not all(chosen >= score for score in own.values()):  # which nan never is
            return False
    return True
