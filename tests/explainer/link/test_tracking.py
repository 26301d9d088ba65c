import pytest

from explainer.commands.experiment import LABS
from explainer.link import Link
from explainer.link.tracking import without_tracking
from explainer.link.view import VIEW
from explainer.link.wording import DECLARED
from games.catalogue import BUILT_IN, find_game
from games.support.validation import InputError

ADDED = "msclkid fbclid gclid ttclid utm_source UTM_Medium _ga _gl mc_eid gad_source srsltid embed"


@pytest.mark.parametrize("name", ADDED.split())
def test_what_a_site_adds_to_a_link_changes_nothing(name):
    assert Link.from_url(f"game=nim&at=5&{name}=1") == Link.from_url("game=nim&at=5")


@pytest.mark.parametrize("name", ["iteratons", "sise", "embedd", "cid"])
def test_a_misspelt_name_gets_its_message(name):
    with pytest.raises(InputError, match=name):
        Link.from_url(f"{name}=1")


def test_no_name_of_ours_is_taken_for_tracking():
    names = {*DECLARED, *VIEW, *(name for id in BUILT_IN for name in find_game(id).options)}
    for lab in LABS.values():
        names |= {name for each in lab.experiments.values() for name in each.parameters}
    assert set(without_tracking(dict.fromkeys(names))) == names
