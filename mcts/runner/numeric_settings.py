"""From the settings as people give them to the numbers that the phases read."""

from games.state import NO_MOVE, State
from games.support.validation import InputError
from mcts.rollout import POLICIES, RANDOM
from mcts.runner.workspace import NO_CUTOFF, NumericSettings
from mcts.selection import RULES, UCB1
from mcts.settings import Settings
from mcts.variants.puct import PRIORS


def numeric_settings(settings: Settings, state: State, has_network: bool) -> NumericSettings:
    """A field that is not worked out here is the setting of the same name."""
    priors = settings.priors or ("network" if has_network else "uniform")
    mix = settings.mix
    if mix is None:
        mix = 0.0 if has_network and settings.rollout != "network" else 1.0
    if not has_network and ("network" in (priors, settings.rollout) or mix < 1):
        raise InputError("These settings (rollout, priors or mix) need a network: none is loaded.")

    rule = list(RULES).index(settings.selection)
    expand_all = settings.expansion == "all" or RULES[settings.selection].expands_all
    plays_out = state.has_rollouts  # a typed tree has no moves below its leaves
    policy = list(POLICIES).index(settings.rollout) if plays_out else RANDOM
    cutoff = settings.cutoff if settings.cutoff is not None and plays_out else NO_CUTOFF
    scripted = bool(settings.script) and plays_out
    worked_out = {
        "rule": rule,
        "policy": policy,
        "has_variants": any((rule != UCB1, expand_all, settings.solver, settings.force, mix < 1)),
        "first_tie": settings.ties == "first",
        "root_logarithm": settings.logarithm == "root",
        "first_untried": settings.ties == "first" and not scripted,
        "plain_rollout": policy == RANDOM and cutoff == NO_CUTOFF and not scripted,
        "cutoff": cutoff,
        "signed": settings.rewards == "signed",
        "expand_all": expand_all,
        "shortcuts": settings.solver and settings.shortcuts,
        "priors": list(PRIORS).index(priors),
        "mix": mix,
        "force": state.parse(settings.force) if settings.force else NO_MOVE,
    }
    values = vars(settings) | worked_out
    return NumericSettings._make(values[name] for name in NumericSettings._fields)
