"""The arena lab. Each move of each game links to the search that chose it."""

from dataclasses import replace
from typing import Any

import streamlit as st

from explainer.labs.arena import experiment as arena
from explainer.labs.arena.chart import score_chart
from explainer.labs.arena.players import SearchPlayer
from explainer.labs.frame import chart, show_lab
from explainer.labs.lab import Report, Study, Values, options_of
from explainer.link import Link
from explainer.link.view import ANSWER
from explainer.text import plain
from games.catalogue import find_game


def show() -> None:
    show_lab(arena.LAB, draw)


def draw(study: Study, report: Report, records: list[Any]) -> None:
    left, right = st.columns([3, 2], gap="medium")
    with left:
        chart(score_chart(report.rows), "score")
    with right:
        replay(study.values, records)


def replay(values: Values, records: list[arena.Record]) -> None:
    games = values["games"]
    number = st.number_input("Replay game", 1, games, key=f"game-of-{games}", width=200)
    record = next((record for record in records if record.number == number), None)
    if not record:
        st.markdown("This game has not been played yet.")
        return
    original = next(each for each in records if each.play == record.play)
    repeat = "" if original is record else f", move for move as in game {original.number}"
    st.markdown(
        f"{record.first.upper()} moves first: **{record.outcome}**{repeat}. Each move opens its "
        "position in the player, and a bold one the very search that chose it."
    )
    *links, end = links_of(values, record)
    moves = []
    for turn, link in zip(record.turns, links, strict=True):
        bold = "**" if link.view else ""
        moves.append(
            f"{turn.side.upper() or 'random'}:&nbsp;{bold}[{plain(turn.move)}]({link.url()}){bold}"
        )
    with st.container(key="moves", height=250, border=False):
        st.markdown(" · ".join([*moves, f"[final position]({end.url()})"]))


def links_of(values: Values, record: arena.Record) -> list[Link]:
    """A link to the position before each move, and one to the end."""
    game, options = values["game"], options_of(values)
    players = {side: arena.player_of(values, side) for side in arena.SIDES}
    position, links = find_game(game).line(values["position"], options).text(), []
    for turn in record.turns:
        link, player = Link(game, position, options), players.get(turn.side)
        if isinstance(player, SearchPlayer):
            link = replace(
                link,
                settings=replace(player.settings, seed=turn.seed),
                network="shipped" if player.network else "none",
                view=ANSWER,
            )
        links.append(link)
        position = f"{position} {turn.move}".lstrip(" ")
    return [*links, Link(game, position, options)]
