"""A link's settings in the words of the menus, for titles and captions."""

from explainer.link import Link
from explainer.link.recorded import RecordedLink
from explainer.link.search_spec import TRAINED, TRAINED_TITLE
from explainer.text import brief
from games.support.plurals import counted
from games.support.validation import Choice, OrNone, Switch, write
from mcts.plugins.plugin import PlugIn
from mcts.settings import SETTINGS, Change, declarations

DECLARED = SETTINGS | declarations(Link)
# Where "Label: value" would read badly: a pattern for the value, and the words for none.
PHRASES = {
    "c": ("c = {}", ""),
    "selection": ("{}", ""),
    "rollout": ("{} rollouts", ""),
    "cutoff": ("Rollouts stop at move {}", "Rollouts to the end"),
    "force": ("Always starts with {}", "Any first move"),
    "script": ("Scripted moves", "No scripted moves"),
    "reuse": ("Tree reused", "New tree"),
    "reuse_iterations": ("Earlier budgets of {}", "The same budget throughout"),
}
ALGORITHMS = {"mcts": "MCTS", "minimax": "Minimax", "alpha-beta": "Alpha-beta"}


def setting_in_words(name: str, text: str) -> str:
    """A setting and its value, which is given as a link spells it."""
    kind, label, *_ = DECLARED[name]
    kind = kind.kind if isinstance(kind, OrNone) else kind
    if name == "algorithm":
        return ALGORITHMS[text]
    if name == "iterations":
        return counted(int(text), "iteration")
    if name == "network" and TRAINED.fullmatch(text):
        return f"{label}: {TRAINED_TITLE} ({text[-4:]})"
    if isinstance(kind, Switch):
        text = "on" if text == "true" else "off"
    elif name in ("selection", "rollout") and isinstance(value := kind.read(name, text), PlugIn):
        return PHRASES[name][0].format(value.title)
    elif isinstance(kind, Choice):
        text = dict(kind.titles).get(text, text.capitalize())
    pattern, nothing = PHRASES.get(name, (f"{label}: {{}}", f"{label}: default"))
    return pattern.format(brief(text)) if text else nothing


def changes_in_words(changes: tuple[Change, ...]) -> str:
    each = (
        f"{setting_in_words(name, write(value))} from iteration {iteration:,}"
        for iteration, name, value in changes
    )
    return "; ".join(each) or "No change during the search"


def side_titles(link: Link) -> list[str]:
    """What sets each of two compared searches apart."""
    if isinstance(link, RecordedLink):
        return ["Your search", f"A right search, with {title_of(link.sides()[1], ['c'])}"]
    return [title_of(side, list(link.versus)) for side in link.sides()]


def title_of(side: Link, names: list[str]) -> str:
    """Those of the named settings that the search heeds, each with its changes on the way."""
    changes = () if side.minimax else side.settings.changes
    parts = []
    for name in names:
        own = tuple(change for change in changes if change.name == name)
        if name == "changes":
            rest = tuple(change for change in changes if change.name not in names)
            parts += [changes_in_words(rest)] if rest or not changes else []
        elif name == "algorithm" or side.heeds(name):
            words = setting_in_words(name, side.text(name))
            parts.append(f"{words}, then {changes_in_words(own)}" if own else words)
    kind = "algorithm" if side.minimax else "selection"
    return ", ".join(parts) or setting_in_words(kind, side.text(kind))
