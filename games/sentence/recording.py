"""The model's answers for one list of words, as a file. The engine searches them anew."""

import json
from collections.abc import Mapping
from pathlib import Path

from games.sentence.download import MODEL, REVISION
from games.sentence.prompt import chat
from games.sentence.tokens import Answer, Prefix, Token
from games.support.validation import InputError

# Named by the revision, so that its answers are never mixed with another's
FOLDER = Path(__file__).with_name("recordings") / REVISION[:7]
FORMAT, VERSION = "mcts-explainer recording", 1
RECORDED_C = (0.0, 0.25, 0.5, 1.0, 2**0.5, 2.0, 4.0)  # each named position is searched at these


def file_name(words: tuple[str, ...]) -> str:
    return "_".join(words) + ".json"


def shipped_answers(words: tuple[str, ...]) -> dict[Prefix, Answer]:
    """Empty, unless these words have been recorded."""
    file = FOLDER / file_name(words)
    return read_recording(file.read_text("utf-8")) if file.is_file() else {}


def read_recording(text: str) -> dict[Prefix, Answer]:
    recording = json.loads(text)
    if (recording.get("format"), recording.get("version")) != (FORMAT, VERSION):
        raise InputError(f"This is not a recording of version {VERSION}: record it again.")
    return {
        tuple(map(int, prefix.split())): tuple(Token(*token) for token in answer)
        for prefix, answer in recording["answers"].items()
    }


def write_recording(words: tuple[str, ...], answers: Mapping[Prefix, Answer]) -> str:
    """JSON with one line for each answer."""
    head = json.dumps({"format": FORMAT, "version": VERSION, "model": MODEL, "chat": chat(words)})
    lines = (
        f'"{" ".join(map(str, prefix))}":{json.dumps(answer, separators=(",", ":"))}'
        for prefix, answer in sorted(answers.items())
    )
    return head[:-1] + ', "answers": {\n' + ",\n".join(lines) + "\n}}\n"
