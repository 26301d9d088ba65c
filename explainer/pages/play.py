"""Play against the search, or watch it play itself.

The board is player/js/hosts/streamlit/board.js. It repeats each numbered click until the page has
counted it, and keeps asking while the search thinks.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from threading import Lock
from time import monotonic
from typing import Any

import streamlit as st

from explainer import address
from explainer.fragment_runs import rerun_if_used_elsewhere
from explainer.link import Link
from explainer.pages.match import SIDES, Match
from explainer.pages.reply import Reply, UnwantedError
from explainer.panels import position, settings
from explainer.panels.fields import Fields
from explainer.panels.plug_ins import follow_saves
from explainer.player import fragment
from explainer.text import plain
from games.state import NO_CELL, UNDECIDED, State
from games.support.validation import InputError
from visuals.player.mount import mount
from visuals.player.payload import describe_position

FIRST = Link("connect-four")
BOARD = "play-board"
PACE = 0.8  # seconds a move, when the search plays itself or rolls dice
WAIT = 0.1  # seconds that a run waits for a reply, and so that a click may be kept waiting


@dataclass
class PlayState:
    """One browser's match, and how far its clicks and the search have been followed."""

    match: Match = field(default_factory=lambda: Match(FIRST))
    counted: int = 0  # the number of the last click taken
    reply: Reply | None = None
    failure: str = ""  # of that reply
    drawn: Link | None = None  # the link that the menus show
    lock: Lock = field(default_factory=Lock)  # a run that was cut short may still be at work

    def take(self, request: Mapping[str, Any]) -> None:
        for click in request.get("clicks", ()):
            if click["number"] > self.counted:
                self.counted = click["number"]
                self.match.click(click["action"], click.get("move"), click.get("turn"))

    def think(self, *, paused: bool) -> None:
        """Begin, finish or give up the search for the next move, as the position calls for."""
        match = self.match
        wanted = match.next_search() if match.search_to_move and not paused else None
        if self.reply and self.reply.link == wanted:
            is_paced = match.you == "neither" or match.link.line.state.has_chance
            if not is_paced or monotonic() > self.reply.began + PACE:
                self.finish(self.reply)
            return
        if self.reply:
            self.reply.stop()
        self.reply, self.failure = Reply(wanted) if wanted else None, ""

    def finish(self, reply: Reply) -> None:
        try:
            if trace := reply.wait(WAIT):
                self.match.play_best(trace)
                self.think(paused=False)  # the search may move again
        except UnwantedError:  # the page was left for a while
            self.reply = Reply(reply.link)
        except InputError as error:
            self.failure = str(error)

    @property
    def thinking(self) -> bool:
        return bool(self.reply and not self.failure)


def show() -> None:
    follow_saves()
    state: PlayState = st.session_state.setdefault("play", PlayState())
    if st.session_state.arrived and (address.linked() or address.went_back()):
        try:
            state.match = Match.read(address.linked() or FIRST.params())
        except InputError as error:
            state.match.error = str(error)
    match = state.match
    match.link = match.link.up_to_date()
    with fragment.menus():
        position.menu(match, from_start=True)
        settings.menu(match, tuning=True)
    state.drawn = match.link
    if reason := why_unplayable(match.link.line.state):
        address.follow(match.params())
        st.info(f"{reason} Choose another game.")
        return
    game(state, paused=controls(match))


def why_unplayable(state: State) -> str:
    if not state.has_rollouts:
        return "A typed tree is not a game that can be played."
    if state.has_one_player:
        return "This problem has one player, so there is nobody to play against."
    return ""


def controls(match: Match) -> bool:
    """The row above the board. Returns whether the search's game against itself is paused."""

    def apply(name: str, value: Any) -> None:
        setattr(match, name, value)
        match.searched = () if name == "keep_tree" else match.searched

    first, second = match.link.line.state.players
    sides = dict(zip(SIDES, (f"You play {first}", f"You play {second}", "Watch"), strict=True))
    fields = Fields("match", apply)
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader("Play against the search", anchor=False, width="stretch")
        fields.choice("you", "Your side", match.you, sides, label_visibility="collapsed", width=200)
        fields.switch("keep_tree", "Reuse the tree", match.keep_tree, "From one move to the next.")
        return match.you == "neither" and st.toggle("Pause")


@st.fragment
def game(state: PlayState, *, paused: bool) -> None:
    rerun_if_used_elsewhere()
    match, request = state.match, st.session_state.get(BOARD, {}).get("request")
    with state.lock:
        state.take(request or {})
        state.think(paused=paused)
    address.follow(match.params())
    problem, columns = st.container(), st.columns([3, 1])
    if error := match.error or state.failure:
        problem.error(plain(error))
    with columns[0]:
        mount("board", board_message(state), BOARD, lambda: None)
    with columns[1]:
        moves(match)
    if state.drawn != match.link and not state.thinking:
        st.rerun()  # the menus catch up


def board_message(state: PlayState) -> dict[str, Any]:
    """What board.js calls a BoardMessage."""
    match, line = state.match, state.match.link.line
    last = NO_CELL
    if line.names and line.names[-1] != "swap-pieces":
        last = line.states[-2].target(line.states[-2].parse(line.names[-1]))
    return {
        "position": describe_position(line.state) | ({"legal": []} if match.search_to_move else {}),
        "last": last,
        "turn": match.turn,
        "plays": match.you != "neither" and line.state.winner() == UNDECIDED,
        "thinking": state.thinking,
        "tally": "" if line.state.winner() == UNDECIDED else line.state.tally(),
        "counted": state.counted,
    }


def moves(match: Match) -> None:
    """The latest first. Each of the search's moves opens in the player."""
    line, rows = match.link.line, []
    for count, name in enumerate(line.names):
        state = line.states[count]
        who = "Chance" if state.is_chance() else state.players[state.player]
        row = f"{count + 1}\\. {plain(who)} **{plain(name)}**"
        if count in match.searched:
            row += f" [why?]({match.url_at(count)})"
        rows.append(row)
    with st.container(height=480, border=False):
        st.markdown(
            "  \n".join(reversed(rows)) or "No moves yet. Each reply will link to its search."
        )
