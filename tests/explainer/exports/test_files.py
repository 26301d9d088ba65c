"""The files of the Export tab."""

import re

import pytest

from explainer.exports import files
from explainer.link import Link
from explainer.player.shown import Shown
from games.support.validation import InputError
from visuals.export.progress import silent
from visuals.export.worksheet import variant_of


def shown(query):
    return Shown.of(Link.from_url(f"iterations=60&{query}"))


@pytest.mark.parametrize("kind", ["gif", "pdf"])
@pytest.mark.parametrize("moment", ["answer=true", "at=60&phase=backpropagation&beat=99"])
def test_steps_from_the_end_of_the_search_are_refused(kind, moment):
    with pytest.raises(InputError, match="The search ends here: go back"):
        files.steps(files.Choices(kind, 12), shown(moment), silent)


def test_a_figure_takes_as_many_nodes_as_suit_it_unless_a_count_is_given():
    def figure(kind, count):
        return files.tree(
            files.Choices(kind, count), shown("game=hex&answer=true"), silent
        ).decode()

    assert figure("dot", 0).count("label=") == figure("tex", 30).count(r"\node") == 30
    assert float(re.search(r"scale=([\d.]+)", figure("tex", 0))[1]) >= 8 / 9


@pytest.mark.parametrize(
    "query",
    ["", "game=connect-four", "game=gridworld&slip=0.2", "game=pig", "game=sentence&iterations=30"],
)
def test_a_problem_about_an_update_shows_the_rollouts_end(query):
    problems = variant_of(shown(query).traces[0]).problems
    figures = [each["figure"] for each in problems if each["title"].startswith("Backpropagation")]
    assert figures
    for figure in figures:
        height = float(re.search(r' height="([\d.]+)"', figure)[1])
        centre = re.search(
            r'translate\(\S+ ([\d.]+)\)"><rect[^<]*(</rect>)?<text[^>]*"result"', figure
        )
        assert float(centre[1]) + 11 < height
