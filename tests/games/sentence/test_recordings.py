"""The shipped recordings serve every named position without the model."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from explainer.cli import main
from explainer.commands import record
from explainer.exports import files
from explainer.exports.c_values import FEW
from explainer.link import preset_link
from explainer.link.saved import read_search, write_search
from explainer.searches import trace_of
from games import position
from games.sentence import GAME, WORDS
from games.sentence.download import MODEL
from games.sentence.prompt import chat
from games.sentence.recording import FOLDER, read_recording, shipped_answers, write_recording
from games.sentence.tokens import Token
from games.support.validation import InputError
from mcts.decoding import contest
from tests.explainer.exports.test_jobs import by_worker_and_here
from tests.games.sentence.models import remove_extra, use_toy_model

GOLDEN = Path(__file__).parent / "golden"
PRESETS = range(len(GAME.presets))
ANSWERS = {
    (): (Token(49, "A", 0.5), Token(504, "The", 0.25)),
    (49, 7): (Token(30, ".", 0.9), Token(2, "", 1e-05), Token(198, '"\n', 1e-06)),
}


def test_version_1_is_read_and_written():
    text = (GOLDEN / "version-1.json").read_text("utf-8")
    assert read_recording(text) == ANSWERS
    assert write_recording(("owl",), ANSWERS) == text
    with pytest.raises(InputError, match="not a recording of version 1"):
        read_recording(text.replace('"version": 1', '"version": 2'))


def test_the_recordings_are_small_and_answer_today_s_prompt():
    shipped = list(FOLDER.iterdir())
    assert list(FOLDER.parent.iterdir()) == [FOLDER]  # a new revision needs new recordings
    assert 0 < sum(file.stat().st_size for file in shipped) < 3_000_000
    for file in shipped:
        recording = json.loads(file.read_text("utf-8"))
        assert (recording["model"], recording["chat"]) == (MODEL, chat(file.stem.split("_")))


@pytest.mark.parametrize("index", PRESETS)
def test_a_named_position_needs_no_model_at_any_usual_c_or_seed(index, monkeypatch):
    remove_extra(monkeypatch)
    link = preset_link("sentence", index)
    for change in [{"c": c} for c in FEW] + [{"seed": seed} for seed in range(20)]:
        held = contest(trace_of(link.changed(**change)))
        assert [entry.until for entry in held.entries] == [None] * 3
        assert len(held.calls) == link.settings.iterations + 1


@pytest.mark.parametrize("index", PRESETS)
def test_its_saved_search_opens_without_the_model(index, monkeypatch):
    remove_extra(monkeypatch)
    link = preset_link("sentence", index)
    trace = trace_of(link)
    assert list(read_search(write_search(link, trace))[1].events()) == list(trace.events())


@pytest.mark.usefixtures("workers_at_usual_priority")
def test_a_worker_exports_a_web_page_without_the_model(monkeypatch, tmp_path):
    remove_extra(monkeypatch)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    theirs, ours = by_worker_and_here(preset_link("sentence", 0).url(), files.page)
    assert theirs == ours and b"<html" in ours


def test_most_sampled_sentences_end_before_the_limit():
    traces = [trace_of(preset_link("sentence", index)) for index in range(3)]
    texts = [
        trace.event(i, "expansion").path + trace.event(i, "simulation").moves
        for trace in traces
        for i in range(1, trace.iterations + 1)
    ]
    assert sum("(period)" in text[-1] for text in texts) > 0.75 * len(texts)


def test_a_recording_takes_precedence_over_the_model(monkeypatch):
    model = use_toy_model(monkeypatch)
    assert position("sentence").choices() == shipped_answers(WORDS)[()]
    assert model.calls == []


def test_a_recorded_search_imports_none_of_the_model_s_libraries():
    program = (
        "import sys; from explainer.link import preset_link;"
        "from explainer.searches import trace_of;"
        "from visuals.player.contest import describe_contest;"
        "assert describe_contest(trace_of(preset_link('sentence', 0)));"
        "assert not {'torch', 'transformers', 'huggingface_hub'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_command_records_what_the_model_says(monkeypatch, tmp_path):
    model = use_toy_model(monkeypatch)
    monkeypatch.setattr(record, "obstacle", lambda: "")
    assert main(["record", "--out", str(tmp_path)]) == 0
    assert {file.name for file in tmp_path.iterdir()} == {file.name for file in FOLDER.iterdir()}
    for file in tmp_path.iterdir():
        answers, words = read_recording(file.read_text("utf-8")), file.stem.split("_")
        assert answers and answers == {prefix: model.answer(words, prefix) for prefix in answers}
