"""Search against greedy decoding and best-of-N, at equal calls of the real language model.

python -m benchmarks.sentences
"""

from dataclasses import replace
from itertools import product

import numpy as np

from explainer.labs.intervals import mean, share
from games.sentence import GUIDED, start
from games.sentence.checker import words_in
from mcts import Settings, search
from mcts.decoding import Entry, best_of_n, greedy, searched

CALLS = 160
C_VALUES = (0.3, GUIDED["c"])  # the best on the words for tuning, and that of the named positions
MOST_ITERATIONS = 300  # a search that repeats its texts spends its calls only very slowly
# Fixed before any was searched. The prompt and c were chosen on other words.
WORD_SETS = """
baby blanket lamp song mother, fox forest rabbit hole leaf, nurse hospital phone door smile,
student exam pencil clock library, sailor ship rope wave star, baker bread oven morning shop,
artist brush wall paint ladder, cow field fence grass sun, driver truck bridge road box,
queen crown mirror dress stairs, monkey banana branch zoo camera, sister cake candle party gift,
fisherman lake net fish dawn, soldier flag hill drum village, bear honey cave bee winter,
pilot plane cloud city wind, grandmother sweater wool needle fire, frog pond stone fly summer,
thief key museum painting guard, runner race shoe water crowd, wizard wand tower owl spell,
waiter glass table wine floor, duck egg nest farm spring, father hammer nail roof house,
singer stage guitar light audience, mouse trap corner bread cellar, tourist beach towel shell sand,
scientist bottle smoke laboratory idea, lion zebra river heat shadow, boy kite string sky beach,
woman umbrella bus street bag, knight sword dragon gate gold, writer pen paper tea evening,
spider web ceiling broom dust, coach team whistle goal mud, astronaut rocket planet helmet dream,
neighbor ladder cat tree afternoon, dancer ribbon floor mirror piano,
wolf sheep valley moon shepherd, dentist tooth chair candy child
"""


def search_within(words: tuple[str, ...], seed: int, c: float) -> Entry:
    """A longer search begins as a shorter one does, and the model's answers are kept."""
    root = start(words)
    for iterations in range(1, MOST_ITERATIONS + 1):
        settings = replace(Settings(**GUIDED), iterations=iterations, seed=seed, c=c)
        entry, _ = searched(search(root, settings), root)
        if entry.calls >= CALLS or entry.score == 1:
            break
    entry.title = f"Search, c = {c:g}"
    entry.results = [result for result in entry.results if result.calls <= CALLS]
    return entry


def measure(words: tuple[str, ...], seed: int) -> dict[str, tuple[bool, float]]:
    """For each method, whether its best text has all the words, and that text's score."""
    root = start(words)
    entries = [greedy(root, CALLS), best_of_n(root, CALLS, seed)]
    entries += [search_within(words, seed, c) for c in C_VALUES]
    return {
        entry.title: (words_in(entry.results[-1].text, words) == list(words), entry.score)
        for entry in entries
    }


def main() -> None:
    rows = []
    for seed, text in enumerate(WORD_SETS.split(",")):
        rows.append(measure(tuple(text.split()), seed))
        print(text.strip(), *(f"{score:.2f}" for _, score in rows[-1].values()), flush=True)
    columns = {title: np.array([row[title] for row in rows]).T for title in rows[0]}
    print(f"\n| {len(rows)} sets, {CALLS} calls | All words | Mean score |\n|---|---|---|")
    for title, (complete, scores) in columns.items():
        print(f"| {title} | {share(complete).written('.0%')} | {mean(scores).written('.3f')} |")
    titles = list(columns)
    for first, second in [titles[:2], *product(titles[:2], titles[2:])]:
        complete, scores = columns[second] - columns[first]
        cells = mean(100 * complete).written("+.0f"), mean(scores).written("+.3f")
        print(f"| {second} − {first} | {cells[0]} points | {cells[1]} |")


if __name__ == "__main__":
    main()
