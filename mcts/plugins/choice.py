"""The values of a setting that a plug-in can take over."""

from dataclasses import dataclass
from typing import Any

from games.support.validation import Choice, InputError, listing, refusal
from mcts.plugins import files
from mcts.plugins.plugin import ID, PlugIn, id_for, title_for, wrong_signature


@dataclass(frozen=True)
class OrPlugIn(Choice):
    """A built-in id, a plug-in's id, or a function. Text never names code: it is only looked up."""

    def read(self, name: str, value: object) -> Any:
        if isinstance(value, PlugIn):
            return value
        if callable(value):
            own_name = getattr(value, "__name__", "<lambda>").replace("<lambda>", "plug-in")
            if wanted := wrong_signature(name, value):
                raise InputError(f"{name} cannot be {own_name}(): it must be {wanted}.")
            return PlugIn(id_for(own_name), title_for(own_name), value)
        text = str(value).strip().lower()
        if ID.fullmatch(text):
            return files.find(text, name)
        if text not in self.ids:
            raise refusal(name, value, f"one of {listing([*self.ids, *files.titles(name)])}")
        return text
