"""A value goes when what it belonged to changes, in the form, a link and a command alike."""

import pytest

from explainer.commands.experiment import LABS


def edited(lab, given, name, text):
    study = LABS[lab].read(given)
    return LABS[lab].read(study.experiment.edited(study.texts(), name, text))


@pytest.mark.parametrize("change", [{"position": "4455"}, {"game": "nim"}])
def test_the_best_move_goes_with_its_position(change):
    asked = {"question": "rollouts"}
    assert LABS["sweep"].read(asked | change).values["best"] == ""
    assert edited("sweep", asked, *change.popitem()).values["best"] == ""


def test_the_best_move_stays_with_its_position():
    asked = {"question": "rollouts", "game": "connect-four"}
    assert LABS["sweep"].read(asked).values["best"] == "4"
    assert edited("sweep", asked, "runs", "7").values["best"] == "4"
    assert LABS["sweep"].read(asked | {"position": "4455", "best": "3 6"}).values["best"] == "3 6"


def test_another_board_clears_the_position_and_komi_only_the_best_moves():
    given = {"game": "go", "size": 5, "position": "c3", "best": "c2"}
    resized, rescored = (edited("sweep", given, name, "7").values for name in ("size", "komi"))
    assert (resized["position"], resized["best"]) == ("", "")
    assert (rescored["position"], rescored["best"]) == ("c3", "")


def test_another_game_keeps_the_other_settings_and_has_its_own_options():
    kept = {"question": "final", "runs": 7}
    study = edited("sweep", kept | {"game": "hex", "size": 3}, "game", "go")
    assert study == LABS["sweep"].read(kept | {"game": "go"})


def test_a_players_own_settings_stay_only_for_a_player_that_takes_them():
    asked = {"question": "alpha-beta", "a_settings": "c=0.5"}
    for study in (edited("arena", asked, "b", "uct"), LABS["arena"].read(asked | {"b": "uct"})):
        assert (study.values["a_settings"], study.values["b_settings"]) == ("c=0.5", "")
        assert study.tasks()
    assert edited("arena", asked, "a", "rave").values["a_settings"] == "c=0.5"
    assert edited("arena", asked, "a", "random").values["a_settings"] == ""


def test_a_decimal_comma_does_not_part_a_list():
    assert LABS["sweep"].read({"c": "0,5 1,4"}).values["c"] == (0.5, 1.4)
