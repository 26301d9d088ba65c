"""The step of the GitHub Pages workflow that turns a lecturer's choices into a command."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the workflow runs in bash")

WORKFLOW = Path(__file__).parents[1] / ".github/workflows/site.yml"
PRINTS_ITS_ARGUMENTS = "#!/bin/sh\nprintf '%s\\n' \"$@\"\n"


@pytest.fixture
def build(tmp_path):
    """Runs the step as GitHub does, and returns the arguments that the command got."""
    workflow = yaml.safe_load(WORKFLOW.read_text(encoding="utf-8"))
    [step] = [step for step in workflow["jobs"]["build"]["steps"] if step.get("name") == "Build"]
    command = tmp_path / "mcts-explainer"
    command.write_text(PRINTS_ITS_ARGUMENTS)
    command.chmod(0o755)
    path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}

    def run(**choices):
        script, environment = ("bash", "-ec", step["run"]), path | workflow["env"] | choices
        printed = subprocess.check_output(script, cwd=tmp_path, env=environment, encoding="utf-8")
        return printed.splitlines()

    return run


def test_a_fresh_fork_builds_the_plain_site(build):
    assert build() == ["site", "_site"]


def test_each_file_of_the_course_is_passed_whole(build, tmp_path):
    for name in ("2 UCB.lesson", "1.lesson", "notes.md", "games/my game.py", "plugins/$a *.py"):
        (tmp_path / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "course" / name).touch()
    assert build()[2:] == [
        *("--lesson", "course/1.lesson", "--lesson", "course/2 UCB.lesson"),
        *("--game", "course/games/my game.py", "--plugin", "course/plugins/$a *.py"),
    ]


def test_choices_stay_text(build):
    title, link = """-Ada's "AI" for $5, $PATH `pwd` $(pwd) *""", "?game=nim&c=0.7"
    arguments = build(TITLE=title, LINK=link, CHESS="Yes")
    assert arguments[2:] == [f"--title={title}", f"--link={link}", "--chess"]


def test_an_unclear_choice_of_chess_is_refused(build):
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        build(CHESS="maybe")
    assert refusal.value.output == "::error::CHESS must be 'yes' or 'no'.\n"
