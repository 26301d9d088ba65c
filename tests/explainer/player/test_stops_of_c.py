"""The slider is told to stop only where it must: at the values that test_recordings.py tries."""

from explainer.exports.c_values import FEW
from explainer.link import Link
from explainer.player import stops_of_c as module
from explainer.player.stops_of_c import stops_of_c


def test_only_a_sentence_without_its_model_has_stops(monkeypatch):
    sentence = Link.from_url("game=sentence")
    monkeypatch.setattr(module, "obstacle", lambda: "")
    assert stops_of_c(sentence) is None
    monkeypatch.setattr(module, "obstacle", lambda: "it is not here")
    assert stops_of_c(Link()) is None
    assert list(stops_of_c(sentence)["values"]) == sorted(FEW)
