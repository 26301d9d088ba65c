"""What a person has set in a lab goes with them to another question, or a line says otherwise."""

from explainer.labs.arena import players
from explainer.labs.lab import Experiment, Texts, texts_of
from explainer.text import brief
from games.catalogue import titles

OF_THE_PROBLEM = ("game", "position", "discount")  # and the game's options


def filled(experiment: Experiment, given: Texts) -> dict[str, str]:
    return texts_of(experiment.parameters_for(given), given)


def own(experiment: Experiment, texts: Texts) -> dict[str, str]:
    """The values that neither the question nor the chosen game has brought."""
    usual = filled(experiment, {})
    if (game := texts.get("game")) and game != usual["game"]:
        usual = filled(experiment, {"game": game}) | {"game": usual["game"]}
    return {name: text for name, text in texts.items() if text != usual.get(name, text)}


def carried(old: Experiment, texts: Texts, new: Experiment) -> dict[str, str]:
    """For the new question. Where it differs from the old one, that is its point, and it wins."""
    before, after = filled(old, {}), filled(new, {})
    shared = {name for name in after if after[name] == before.get(name)}
    problem = {n for n in texts if n in OF_THE_PROBLEM or n not in (*old.parameters, "question")}
    kept = {name: text for name, text in own(old, texts).items() if name in shared - problem}
    if {"game", "position"} <= shared:
        kept |= {name: texts[name] for name in problem}
    stale = new.outdated(texts, filled(new, kept)) if new.belong_to == old.belong_to else []
    return filled(new, {name: text for name, text in kept.items() if name not in stale})


def losses(experiment: Experiment, old: Texts, new: Texts, edited: str) -> str:
    """Says which of the person's values have changed along with the one that they `edited`."""
    is_moved = edited == "preset" or edited not in (*experiment.parameters, "question")
    expected = OF_THE_PROBLEM[:2] if is_moved or edited == "game" else (edited,)
    changes = [
        f"{experiment.parameters[name].label}: {in_words(name, new.get(name))}"
        for name, text in own(experiment, old).items()
        if name in experiment.parameters and name not in expected and new.get(name) != text
    ]
    return f"Changed along with it: {'; '.join(changes)}." if changes else ""


def in_words(name: str, text: str | None) -> str:
    if text is None:
        return "not used here"
    names = titles() if name == "game" else players.titles() if name in ("a", "b") else {}
    return names.get(text, brief(text)) or "empty"
