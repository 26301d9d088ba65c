"""An environment's transition table, read from Gymnasium."""

from collections import defaultdict
from functools import cache
from typing import Any, NamedTuple

from games.support.browser import IN_BROWSER
from games.support.validation import InputError, listing, quote
from games.toy_text.maps import MAPS

try:
    import gymnasium
except ImportError:
    INSTALL = 'install it with pip install "gymnasium>=1.2,<2".'
    REMEDY = "only the installed program can have it." if IN_BROWSER else INSTALL
    raise InputError(f"These environments need the optional extra gymnasium: {REMEDY}") from None

USUAL_HORIZON = 100  # where an environment has no limit of its own
IN_THE_TABLE = (  # the options whose rules it holds, or that make no rule by themselves
    *("desc", "map_name", "is_slippery", "success_rate", "reward_schedule"),
    *("is_rainy", "rainy_probability", "fickle_probability", "render_mode"),
)


class Arrival(NamedTuple):
    observation: int
    reward: float
    ends: bool


class Table:
    """A move is an action, or an outcome. Outcomes are numbered on from the last action."""

    def __init__(self, id: str) -> None:
        spec = gymnasium.registry[id]
        check_rules(spec)
        environment: Any = gymnasium.make(spec).unwrapped
        self.id, self.horizon = id, spec.max_episode_steps or USUAL_HORIZON
        self.start = int(environment.reset(seed=0)[0])
        self.map = MAPS[str(spec.entry_point)](environment)
        codes: dict[Arrival, int] = {}
        # For an observation and an action, each outcome's probability
        self.outcomes: defaultdict[tuple[int, int], dict[int, float]] = defaultdict(dict)
        for observation, by_action in environment.P.items():
            for action, transitions in by_action.items():
                merged = self.outcomes[observation, action]
                for probability, after, reward, ends in transitions:
                    arrival = Arrival(int(after), float(reward), bool(ends))
                    code = codes.setdefault(arrival, len(self.map.actions) + len(codes))
                    merged[code] = merged.get(code, 0.0) + probability
        self.arrivals = {code: arrival for arrival, code in codes.items()}
        self.has_chance = any(len(merged) > 1 for merged in self.outcomes.values())

    def __reduce__(self) -> tuple[Any, ...]:
        return table_of, (self.id,)


def check_rules(spec: gymnasium.envs.registration.EnvSpec) -> None:
    """Some rules act only in `step`, such as Taxi's fickle_passenger and a wrapper's."""
    left_out = [name for name, value in spec.kwargs.items() if value and name not in IN_THE_TABLE]
    if left_out := left_out + [wrapper.name for wrapper in spec.additional_wrappers]:
        raise InputError(
            f"{spec.id} cannot be searched: its transition table leaves out {listing(left_out)}."
        )


@cache
def table_of(id: str) -> Table:
    return Table(id)


def registered_id(text: str) -> str:
    """An id in any letter case. Gymnasium must never see other text: it imports `module:Name`."""
    specs = gymnasium.registry.values()
    readable = [spec.id for spec in specs if str(spec.entry_point) in MAPS]
    id = next((spec.id for spec in specs if spec.id.lower() == text.strip().lower()), None)
    if id is None:
        raise InputError(f"Gymnasium has no environment {quote(text)}. Try {listing(readable)}.")
    if id not in readable:
        raise InputError(f"{id} has no transition table to search. Try {listing(readable)}.")
    return id
