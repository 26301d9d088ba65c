import random

import pytest
from sgfmill import sgf_grammar

from games import InputError
from games.records.sgf_syntax import main_line


def test_the_main_line_and_its_faults_are_sgfmills():
    dice, outcomes = random.Random(0), set()
    parts = ["(;", "(;B[aa]", ")", ")", ";W[bb]", "AB[cc][dd]", "AB[ee]", "(", "C", "[ff]"]
    for _ in range(3000):
        game = ("(;" + "".join(dice.choices(parts, k=dice.randrange(8))) + ")" * 9).encode()
        tokens, _ = sgf_grammar.tokenise(game)
        try:
            nodes = sgf_grammar.main_sequence_iter(sgf_grammar.parse_sgf_game(game))
        except ValueError as error:
            outcomes.add(str(error))
            with pytest.raises(InputError, match=f"has a fault: {error}"):
                main_line(tokens, 1)
        else:
            outcomes.add("read")
            expected = [{key: [v.decode() for v in node[key]] for key in node} for node in nodes]
            assert main_line(tokens, 1) == expected
    assert len(outcomes) == 6
