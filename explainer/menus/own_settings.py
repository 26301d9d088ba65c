"""What a person has set goes with them to another game or position, wherever it applies.

The settings that came with a named position stay behind with it.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from explainer import launch
from explainer.link import VERSUS, Link, preset_link
from explainer.link.wording import DECLARED, setting_in_words
from explainer.searches import trace_of
from games.catalogue import find_game
from games.support.validation import InputError
from mcts.trace.scale import reward_scale

NAMES = [name for name in DECLARED if name not in (*Link.OF_THE_POSITION, "truth")]
SAMPLE = 20  # iterations that tell the size of the returns
PLAIN_B = {"c": "2"}  # if none of B's own settings apply. Every game can be searched with it.
OTHER_SCALE = "Your c was for rewards of another size."

Texts = dict[str, str]  # settings as a link spells them


class Arrival(NamedTuple):
    link: Link
    note: str  # says which settings have changed, and why


@dataclass
class OwnSettings:
    """Those that do not apply at one position wait for the next."""

    offer: Callable[[Link], Link] = lambda link: link  # the search that a menu makes of a position
    texts: Texts = field(default_factory=dict)
    scale: float = 1  # of the rewards for which c was set
    last: Arrival | None = None

    def move(self, link: Link, target: Link, *, as_named: bool = False) -> Link:
        """From `link` to `target`, whose own settings win if it was chosen `as_named`."""
        self.notice(link)
        target = replace(link.with_search_of(self.offer(target)), versus={})
        decided = decided_by(target, as_named)
        wanted = {name: text for name, text in self.texts.items() if name not in decided}
        reasons = []
        if (scaled := wanted.keys() & {"c", f"{VERSUS}c"}) and scale_of(target) != self.scale:
            wanted, reasons = {n: t for n, t in wanted.items() if n not in scaled}, [OTHER_SCALE]
        moved, refusals = with_those_that_apply(target, wanted)
        if link.versus and not moved.versus:
            moved = replace(moved, versus=PLAIN_B)
        self.last = Arrival(moved, note_on(link, moved, reasons + refusals))
        return moved

    def refit(self, link: Link, target: Link) -> Link:
        """To other options of the game, such as a larger board. One's own budget stays."""
        if (offered := self.offer(target)) is target:
            return target
        self.notice(link)
        if "iterations" in self.texts:
            return target
        self.last = Arrival(offered, note_on(link, offered, []))
        return offered

    def notice(self, link: Link) -> None:
        """Take in what has been set since the last move."""
        last = self.last.link if self.last else None
        last = last if last and last.game == link.game else as_offered(link, self.offer)
        new, gone = differing(link, last), texts_of(last).keys() - texts_of(link).keys()
        if new.keys() & {"c", f"{VERSUS}c"}:
            self.scale = scale_of(link)
        self.texts = {name: text for name, text in (self.texts | new).items() if name not in gone}

    def note(self, link: Link) -> str:
        """On the last move, for as long as it is true."""
        last = self.last
        is_true = last and last.link.game == link.game and not differing(link, last.link)
        return last.note if last and is_true else ""


def decided_by(target: Link, as_named: bool) -> Collection[str]:
    """The settings in which a position has its way."""
    if find_game(target.game).settings:  # its answers are recorded for these alone
        return [*NAMES, *(VERSUS + name for name in NAMES)]
    if target.settings.script or target.minimax:  # a worked example
        return NAMES
    return differing(target, Link()) if as_named else []


def texts_of(link: Link) -> Texts:
    of_b = {VERSUS + name: link.versus[name] for name in NAMES if name in link.versus}
    return {name: link.text(name) for name in NAMES} | of_b


def differing(link: Link, other: Link) -> Texts:
    others = texts_of(other)
    return {name: text for name, text in texts_of(link).items() if text != others.get(name)}


def as_offered(link: Link, offer: Callable[[Link], Link]) -> Link:
    """The search that the app itself offers at this position, as near to the link as any."""
    named = [preset_link(link.game, i) for i in range(len(find_game(link.game).presets))]
    opening = [] if link.versus else [Link.from_url(launch.OPENING)]
    here = [each for each in (*named, *opening) if is_same_position(each, link)]
    usual = Link.read({"game": link.game, "position": link.position, **link.options})
    return min(map(offer, [*here, usual]), key=lambda each: len(differing(link, each)))


def is_same_position(one: Link, other: Link) -> bool:
    is_same = (one.game, one.position) == (other.game, other.position)
    return is_same and one.line_options() == other.line_options()


def scale_of(link: Link) -> float:
    if not link.line.state.has_one_player:
        return 1
    plain = {"game": link.game, "position": link.position, **link.options}
    return reward_scale(trace_of(Link.read(plain | {"iterations": SAMPLE})))


def with_those_that_apply(link: Link, texts: Mapping[str, str]) -> tuple[Link, list[str]]:
    """And the reasons against the others. One iteration is tried, as a plug-in may fail on it."""
    reasons = []
    # B builds on A, and other settings need the network.
    for name in sorted(texts, key=lambda name: (name.startswith(VERSUS), "network" not in name)):
        try:
            changed = link.changed(**{name: texts[name]})
            trace_of(changed.sides()[-1].changed(iterations=1, seconds=None))
            link = changed
        except InputError as error:
            reasons.append(str(error))
    return link, reasons


def note_on(old: Link, new: Link, reasons: list[str]) -> str:
    of_b = [name for name in NAMES if name in old.versus or name in new.versus]
    changes = [
        *changes_in(old, new, NAMES),
        *(f"for B, {words}" for words in changes_in(old.sides()[-1], new.sides()[-1], of_b)),
        *(["no change during the search"] if old.settings.changes else []),
    ]
    said = f"Changed with the position: {'; '.join(changes)}."
    return " ".join([said, *dict.fromkeys(reasons)]) if changes else ""


def changes_in(old: Link, new: Link, names: list[str]) -> list[str]:
    return [setting_in_words(n, new.text(n)) for n in names if old.text(n) != new.text(n)]
