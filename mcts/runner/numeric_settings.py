"""From the settings as people give them to the numbers that the phases read."""

from collections.abc import Iterable
from operator import attrgetter

from games.state import NO_MOVE, State
from games.support.validation import InputError
from mcts.plugins.plugin import PlugIn
from mcts.rollout import POLICIES, RANDOM
from mcts.runner.combinations import DEFAULTS, check_combination
from mcts.runner.job import Fixed
from mcts.selection import RULES, UCB1
from mcts.settings import Settings
from mcts.variants.puct import PRIORS
from mcts.workspace import NO_CUTOFF, PLUG_IN, NumericSettings

# The fields that decide which code a search runs
OF_THE_GAME = ("one_player", "is_planning")
OF_THE_RULE = ("rule", "has_priors", "counts_amaf", "root_only")
OF_VARIANTS = (*OF_THE_RULE, "has_variants", "policy", "plain_rollout", "expand_all", "solver")


def numeric_settings(settings: Settings, state: State, has_network: bool) -> NumericSettings:
    """A field that is not worked out here is the setting of the same name."""
    check_combination(settings, state)
    priors = settings.priors or ("network" if has_network else "uniform")
    mix = settings.mix
    if mix is None:
        mix = 0.0 if has_network and settings.rollout != "network" else 1.0
    if not has_network and ("network" in (priors, settings.rollout) or mix < 1):
        raise InputError("These settings (rollout, priors or mix) need a network: none is loaded.")

    rule = number_of(settings.selection, RULES)
    expand_all = settings.expansion == "all" or settings.rule.expands_all
    plays_out = state.has_rollouts  # a typed tree has no moves below its leaves
    policy = number_of(settings.rollout, POLICIES) if plays_out else RANDOM
    horizon = state.horizon if settings.cutoff is None else settings.cutoff
    cutoff = horizon if horizon is not None and plays_out else NO_CUTOFF
    scripted = bool(settings.script) and plays_out
    variants = (rule != UCB1, expand_all, settings.solver, settings.force, mix < 1)
    is_plain = policy == RANDOM and cutoff == NO_CUTOFF and not scripted
    worked_out = {
        "rule": rule,
        "policy": policy,
        "has_variants": any(variants) or state.is_planning,
        "first_tie": settings.ties == "first",
        "root_logarithm": settings.logarithm == "root",
        "first_untried": settings.ties == "first" and not scripted,
        "plain_rollout": is_plain and not (state.is_planning and plays_out),
        "cutoff": cutoff,
        "signed": settings.rewards == "signed",
        "one_player": state.has_one_player,
        "is_planning": state.is_planning,
        "has_priors": "prior" in settings.rule.columns,
        "counts_amaf": "amaf_visits" in settings.rule.columns,
        "root_only": settings.rule.root_only,
        "expand_all": expand_all,
        "shortcuts": settings.solver and settings.shortcuts,
        "priors": list(PRIORS).index(priors),
        "mix": mix,
        "force": state.parse(settings.force) if settings.force else NO_MOVE,
    }
    values = vars(settings) | worked_out
    return NumericSettings._make(values[name] for name in NumericSettings._fields)


def fixed_fields(periods: Iterable[NumericSettings], state: State) -> Fixed:
    """A game is compiled twice: for plain UCT alone, which is quick, and for all the rest."""
    plain = numeric_settings(DEFAULTS, state, has_network=False)
    choices = attrgetter(*OF_VARIANTS)
    is_plain = all(choices(period) == choices(plain) for period in periods)
    names = (*OF_THE_GAME, *OF_VARIANTS) if is_plain else OF_THE_GAME
    return tuple((name, getattr(plain, name)) for name in names)


def number_of(value: str | PlugIn, ids: Iterable[str]) -> int:
    return PLUG_IN if isinstance(value, PlugIn) else list(ids).index(value)
