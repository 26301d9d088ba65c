"""Records your own Monte Carlo Tree Search for MCTS Explainer, which shows it and checks it.

    with Recorder(root, "run.jsonl", game="tic-tac-toe") as recorder:
        for _ in range(1000):
            ...  # select, expand, simulate, backpropagate
            recorder.step()

Then run `mcts-explainer check run.jsonl`, or open the file on the page Homework.
This file needs only Python 3.8 and its standard library, so you can copy it next to your program.
"""

from __future__ import annotations

import atexit
import json
import math
import os
import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from itertools import islice
from numbers import Integral
from operator import methodcaller
from pathlib import Path
from traceback import extract_tb
from typing import Any, Callable  # noqa: UP035 (Python 3.8 cannot subscript the other one)

__all__ = ["Recorder"]

VERSION = 2
REWARD_OF = ("mover", "side to move", "root player", "opponent")
EARLY = 20  # by this iteration some counts must have been readable
# Nodes looked at off the paths, in the whole run
SPARE_LOOKS = 50_000  # after these, it looks below a node only once
MOST_LOOKS = 2_000_000  # after these, it gives up on a backpropagation that skips nodes
MOST_NUMBERS = 100_000  # updates without a change of the reward, in which it looks for another
MOST_KEPT = 100  # earlier searches of one program
CRASH = "The program ended with an error"


class Known:
    """A node, and what the file says of it so far."""

    __slots__ = ("children", "counts", "id", "is_searched", "node")

    def __init__(self, node: Any, id: int) -> None:
        self.node, self.id = node, id
        self.counts: tuple[float | None, float | None] | None = None
        self.children: list[Known] = []
        self.is_searched = False


class Recorder:
    """Writes what each iteration changed in the tree below `root`.

    `game`, `position` and `options` name a built-in game and where the search starts in it. They
    give you boards, and more checks. Without a game, `players=1` says that there is no opponent.
    `children`, `visits`, `reward` and `move` are functions of a node, for unusual attributes.

    The rest spares the check a guess: the selection `rule`, such as "ucb1" or "puct", whose reward
    a node holds (one of REWARD_OF), that results are `estimates` and not those of random games,
    and that `illegal_moves` are meant.
    """

    def __init__(
        self,
        root: Any,
        file: str | os.PathLike[str],
        *,
        game: str | None = None,
        position: str = "",
        options: Mapping[str, object] | None = None,
        players: int | None = None,
        rule: str = "",
        reward_of: str = "",
        estimates: bool = False,
        illegal_moves: bool = False,
        children: Reader | None = None,
        visits: Reader | None = None,
        reward: Reader | None = None,
        move: Reader | None = None,
    ) -> None:
        if not isinstance("" if game is None else game, str) or not isinstance(position, str):
            raise ValueError('game and position are text, as in game="tic-tac-toe", position="b2".')
        if not isinstance(rule, str) or reward_of not in ("", *REWARD_OF):
            raise ValueError(f'rule is text, such as "puct", and reward_of is one of {REWARD_OF}.')
        self._reader = NodeReader(root, children=children, visits=visits, reward=reward, move=move)
        self._root = Known(root, 0)
        self._known = {self._reader.identity(root): self._root}
        self._added: list[list[Any]] = []  # since the last line, as are the counts
        self._counts: list[list[Any]] = []
        self._iteration = self._looks = 0
        self._skips_nodes = False
        # Each update's node and all its numbers, for as long as the supposed reward stands still
        self._numbers: list[tuple[int, dict[str, float]]] | None = None if reward else []
        self._follow(self._root, everywhere=True)
        self._taken, self._path = dict(self._reader.taken), Path(file).absolute()
        earlier = Program.start_search(self._path)
        # Each line leaves the program at once, so a crash loses nothing.
        self._file = Path(file).open("a", buffering=1, encoding="utf-8")  # noqa: SIM115
        search = {"game": game, "position": position, "options": options, "players": players}
        told = {"rule": rule, "reward_of": reward_of, "estimates": bool(estimates) or None}
        told["illegal_moves"] = bool(illegal_moves) or None
        nodes = {"taken": self._taken, "attributes": attributes_of(root)}
        self._write(format="mcts-recording", version=VERSION, **search, **told, **nodes)
        self._write_changes()
        if earlier:
            self._write(warning=earlier)

    def step(self, rollout: Iterable[Any] | None = None) -> None:
        """Call this after each iteration. With the rollout's moves, those are shown too."""
        if self._skips_nodes and self._looks > MOST_LOOKS and not self._file.closed:
            self._warn(
                f"The recording stops after iteration {self._iteration:,}. Your iterations change "
                "nodes below unchanged ones, which takes too long to follow in a tree this large."
            )
            self._file.close()
        if self._file.closed:
            return
        self._iteration += 1
        if not self._skips_nodes:
            for end in self._follow(self._root):
                self._search_below(end)
        if self._skips_nodes:
            self._follow(self._root, everywhere=True)
        self._write_changes(None if rollout is None else [plain(move) for move in rollout])
        if self._iteration == EARLY:
            self._reader.require_counts([known.node for known in self._known.values()])

    def played(self, move: Any) -> None:
        """Says which of the root's moves was played. It may come after closing."""
        if plain(move) in (None, ""):
            raise ValueError("played needs a move, named as in the tree.")
        append(self._path, played=plain(move))

    def close(self) -> None:
        """Looks at the whole tree once more. Without any step, the file gets the tree as it is."""
        if self._file.closed:
            return
        with self._file:
            self._follow(self._root, everywhere=True)
            if not self._iteration:
                self._write_changes()
            elif self._counts:
                self._warn(
                    f"At the end, {len(self._counts):,} of your nodes had other counts than the "
                    "recording has. They changed after the last step(), or off an iteration's path."
                )
            self._reader.require_counts([known.node for known in self._known.values()])
        self._take_what_moved()

    def __enter__(self) -> Recorder:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is None or self._file.closed or (isinstance(error, SystemExit) and not error.code):
            self.close()
            return
        with self._file, suppress(ValueError):  # which would hide your own error
            self._write(warning=crash(error))
            del Program.searches[self._path]
            if not self._iteration:  # otherwise the tree may be halfway through an iteration
                self.close()

    def _take_what_moved(self) -> None:
        """A search that prefers some moves has a reward that changes, whatever its name."""
        visits = [child.counts[0] or 0 for child in self._root.children if child.counts]
        if not self._numbers or not visits or max(visits) - min(visits) < 2:
            return
        last = dict(self._numbers)
        moved = {name for id, own in self._numbers for name, _ in own.items() - last[id].items()}
        moved -= {name for name in moved if bare(name) in usual_names("visits")}
        moved = {name for name in moved if bare(name) in usual_names("reward")} or moved
        if len(moved) == 1 and self._path.is_file():
            name, numbers = moved.pop(), (own for _, own in self._numbers)
            lines = [json.loads(line) for line in self._path.read_text("utf-8").splitlines()]
            for line in lines:
                line.get("taken", {})["reward"] = name
                for row in line.get("counts", ()):
                    row[2] = next(numbers).get(name)
            self._path.write_text("".join(as_line(**line) for line in lines), "utf-8")

    def _follow(self, top: Known, everywhere: bool = False) -> list[Known]:
        """Follows the changed counts down from a node, so it looks only along the path.

        Returns the nodes at which the changes ended although they have children.
        """
        self._note_counts(top)
        path, seen, ends = [top], {top}, []
        for known in path:  # it grows on the way
            changed = [c for c in self._children(known) if self._note_counts(c) or everywhere]
            if known.children and not changed:
                ends.append(known)
            for child in changed:
                if child not in seen:  # a shared node, or a cycle
                    seen.add(child)
                    path.append(child)
        if everywhere and self._iteration:
            self._looks += len(path)
        return ends

    def _search_below(self, end: Known) -> None:
        """A solver's iterations do end at a proven node. A faulty one's may go on unseen."""
        if self._skips_nodes or (end.is_searched and self._looks > SPARE_LOOKS):
            return
        was_thorough, noted = self._looks <= SPARE_LOOKS, len(self._counts)
        self._follow(end, everywhere=True)
        end.is_searched, self._skips_nodes = True, len(self._counts) > noted
        if self._skips_nodes and not was_thorough:
            self._warn(
                f"Iteration {self._iteration:,} shows changes below unchanged nodes. "
                "Some of them may belong to earlier iterations."
            )

    def _note_counts(self, known: Known) -> bool:
        """Whether they have changed."""
        counts = self._reader.counts(known.node)
        if counts == known.counts:
            return False
        if self._numbers is not None:
            self._numbers.append((known.id, numbers_of(known.node)))
            if (known.counts or counts)[1] != counts[1] or len(self._numbers) > MOST_NUMBERS:
                self._numbers = None
        known.counts = counts
        self._counts.append([known.id, *map(brief, counts)])
        return True

    def _children(self, parent: Known) -> list[Known]:
        children, identity = self._reader.children(parent.node), self._reader.identity
        if [self._known.get(identity(node)) for _, node in children] != parent.children:
            before, parent.children = Counter(parent.children), []
            for key, node in children:
                known = self._known.setdefault(identity(node), Known(node, len(self._known)))
                parent.children.append(known)
                before[known] -= 1
                if before[known] < 0:
                    self._added.append([known.id, parent.id, self._reader.move(node, key)])
            if len(self._added) > MOST_NODES:
                raise ValueError(TOO_MANY)
            if +before:  # some are gone
                self._require_lasting(parent.node)
        return parent.children

    def _require_lasting(self, node: Any) -> None:
        for _, child in self._reader.children(node):
            if self._reader.identity(child) not in self._known:
                raise ValueError(
                    "A node's children are new objects each time that they are read. "
                    "Give a function children= that returns the same ones, or keys of a table."
                )

    def _write_changes(self, rollout: list[Any] | None = None) -> None:
        line: dict[str, object] = {"added": self._added or None, "counts": self._counts or None}
        line["rollout"] = rollout  # an empty one says that the game was over
        if self._taken != self._reader.taken:  # a root has no move to learn its name from
            self._taken = line["taken"] = dict(self._reader.taken)
        self._write(iteration=self._iteration, **line)
        self._added, self._counts = [], []

    def _warn(self, warning: str) -> None:
        print(f"{self._file.name}: {warning}", file=sys.stderr)
        self._write(warning=warning)

    def _write(self, **line: object) -> None:
        self._file.write(as_line(**line))


class Program:
    """The script or notebook cell that is running, and how many searches it gave to each file."""

    frame: object = None
    searches: Counter[Path] = Counter()

    @classmethod
    def start_search(cls, path: Path) -> str:
        """Empties the file. A game has a search for each move, so those are kept, with a note."""
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_name != "<module>":
            frame = frame.f_back
        if frame is not cls.frame:
            cls.frame, cls.searches = frame, Counter()
        earlier = cls.searches[path] if path.is_file() else 0
        cls.searches[path] = earlier + 1
        first, kept = (path.with_suffix(f".search-{n}{path.suffix}") for n in (1, earlier))
        if 0 < earlier <= MOST_KEPT:
            kept.write_bytes(path.read_bytes())
        if path.is_file():
            path.write_text("")
        note = f"This is search {earlier + 1:,} of its program. The first is in {first.name}."
        return note if earlier else ""


@atexit.register
def note_crash() -> None:
    """Of an error outside any `with`. At a prompt, the last error ended nothing."""
    if (error := getattr(sys, "last_value", None)) and not hasattr(sys, "ps1"):
        for path in filter(Path.is_file, Program.searches):
            append(path, warning=crash(error))


def crash(error: BaseException) -> str:
    """With the last line that ran in the program's own folder, and not in a library."""
    steps = extract_tb(error.__traceback__)
    own = [step for step in steps if Path(step.filename).parent == Path(steps[0].filename).parent]
    where = f" in line {own[-1].lineno} of {Path(own[-1].filename).name[:60]}" if own else ""
    return f"{CRASH}{where} ({described(error).rstrip('.')})."


def as_line(**line: object) -> str:
    given = {name: value for name, value in line.items() if value not in (None, "")}
    return json.dumps(given, separators=(",", ":"), default=str) + "\n"


def append(path: Path, **line: object) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(as_line(**line))


def brief(count: float | None) -> float | None:
    """3 in place of 3.0"""
    return int(count) if count is not None and count % 1 == 0 and abs(count) < 1e15 else count


# Reading nodes, whatever their attributes are called

Reader = Callable[[Any], Any]

MOST_NODES = 2_000_000
TOO_MANY = f"The tree has more than {MOST_NODES:,} nodes, the limit. Does it ever end?"

# The likeliest first. Letter case, underscores and a leading "get" make no difference.
USUAL_NAMES = {
    "children": "children child_nodes kids childs successors subnodes child",
    "visits": "visits visit_count num_visits n_visits number_of_visits explore_count visit_counts "
    "times_visited total_visits n plays num_plays simulations num_simulations sims playouts "
    "rollouts num_rollouts games trials count visit",
    "reward": "total_reward total_value value_sum reward_sum sum_reward sum_rewards total_score "
    "total_return cumulative_reward wins win_count num_wins n_wins total_wins win_score w "
    "q q_value mean mean_value mean_reward average average_value average_reward avg_value "
    "avg_reward win_rate value reward rewards score total utility win u t v win_counts",
    "move": "move action last_move last_action parent_move parent_action action_taken name label",
}


class NodeReader:
    """Reads the nodes of one tree: by the functions given, and else by their usual names."""

    def __init__(self, root: Any, **given: Reader | None) -> None:
        self.readers = {role: reader for role, reader in given.items() if reader is not None}
        for role, reader in self.readers.items():
            if not callable(reader):
                raise ValueError(f"{role} must be a function, as in {example(role)}.")
        self.taken = dict.fromkeys(self.readers, "your function")
        self.has_keys = is_key(root, self.readers)  # the nodes are states, and the rest in tables
        self.has_gaps = False  # the children sit in slots, one for each move
        self.tries_left = 100  # new nodes still to ask for the names that are missing
        self.identity: Callable[[Any], Hashable] = (lambda node: node) if self.has_keys else id
        if not self.learn(root, "children"):
            raise ValueError(not_found(root, "children"))
        below = first = self.children(root)[:1]
        with suppress(ValueError):  # down to a leaf, which has gaps if any node has
            for _ in range(100):
                below = below and self.children(below[0][1])
        for _, node in [*first, (None, root)]:  # a root's own attributes may be unusual
            self.learn(node, "visits")
            self.learn(node, "reward")
        if "visits" not in self.readers:
            raise ValueError(not_found(root, "visits"))

    def learn(self, node: Any, role: str) -> bool:
        if role not in self.readers and (found := usual_reader(node, role)):
            self.taken[role], self.readers[role] = found
        return role in self.readers

    def children(self, node: Any) -> list[tuple[Any, Any]]:
        """Each child after the move that its place names, if any: a key, or a slot's index."""
        try:
            children = self.keyed(node, self.readers["children"](node))
            if self.has_keys:
                hash(tuple(child for _, child in children))
            return children
        except LookupError:  # a table need not list its leaves
            return []
        except Exception as error:
            problem = f"Reading a node's children failed: {described(error)}."
            raise ValueError(f"{problem} Say where they are: {example('children')}.") from error

    def keyed(self, node: Any, children: Any) -> list[tuple[Any, Any]]:
        if isinstance(children, Mapping):
            pairs = list(children.items())
            if pairs and not self.has_keys and is_pair(pairs[0][::-1], node):
                return [(move, child) for child, move in pairs]
            return [(key, child) for key, child in pairs if child is not None]
        if isinstance(children, (str, bytes)):
            raise TypeError("they are text, and not a list")
        slots = [] if children is None else list(islice(children, MOST_NODES))
        if slots and is_pair(slots[0], node):
            return [(key, child) for key, child in slots if child is not None]
        filled = [(index, child) for index, child in enumerate(slots) if child is not None]
        self.has_gaps = self.has_gaps or len(filled) < len(slots)
        return filled if self.has_gaps else [(None, child) for child in slots]

    def move(self, node: Any, key: Any) -> Any:
        """Call this for each new node. It may have a name that those before it lacked."""
        if self.tries_left:
            self.tries_left -= 1
            self.learn(node, "reward")
            self.learn(node, "move")
        try:
            move = self.readers["move"](node) if "move" in self.readers else None
            return plain(key if move is None else move)
        except Exception as error:
            raise ValueError(f"Reading a node's move failed: {described(error)}.") from error

    def counts(self, node: Any) -> tuple[float | None, float | None]:
        return self.count(node, "visits"), self.count(node, "reward")

    def count(self, node: Any, role: str) -> float | None:
        """None where there is none: the mean of an unvisited node may well raise an error."""
        try:
            value = self.readers[role](node)
            return 0 if value is None and self.has_keys else number(value)
        except Exception as error:
            return 0 if self.has_keys and isinstance(error, KeyError) else None

    def require_counts(self, nodes: Sequence[Any]) -> None:
        """What fails on every node is no fault of a node. The root comes first."""
        visited = [node for node in nodes[1:] if self.count(node, "visits")]
        for role, tried in (("visits", nodes), ("reward", visited)):
            if tried and all(self.count(node, role) is None for node in tried):
                if role not in self.readers:
                    raise ValueError(not_found(tried[0], role))
                read = self.readers[role]
                self.refuse(role, failure(read, tried[0]) or failure(number, read(tried[0])))
        lacks_children = len(nodes) == 1 and self.count(nodes[0], "visits") not in (0, 1)
        if lacks_children and (why := failure(self.readers["children"], nodes[0])):
            self.refuse("children", why)

    def refuse(self, role: str, why: str) -> None:
        raise ValueError(f"No node's {role} can be read from {self.taken[role]}: {why}.")


def attributes_of(node: Any) -> list[str]:
    names = node if isinstance(node, Mapping) else dir(node)
    return [name for name in names if isinstance(name, str) and not name.startswith("__")]


def numbers_of(node: Any) -> dict[str, float]:
    stored = node if isinstance(node, Mapping) else getattr(node, "__dict__", {})
    return {name: x for name, x in stored.items() if type(x) in (int, float) and abs(x) < 1e100}


def usual_names(role: str) -> list[str]:
    return USUAL_NAMES[role].replace("_", "").split()


def usual_reader(node: Any, role: str) -> tuple[str, Reader] | None:
    """Where nodes like this one keep something, in words and as a function."""
    usual = usual_names(role)

    def rank(name: str) -> tuple[bool, int, bool]:
        """A method may do anything, and a property may make the children that _children lacks."""
        is_private = name.startswith("_")
        return is_method(node, name), usual.index(bare(name)), is_private != (role == "children")

    names = sorted((name for name in attributes_of(node) if bare(name) in usual), key=rank)
    return next(((name, getter(node, name)) for name in names if fits(node, name, role)), None)


def bare(name: str) -> str:
    name = name.rpartition("__")[2].replace("_", "").lower()  # Python stores __n as _Node__n
    return name[3:] if name.startswith("get") else name


def is_method(node: Any, name: str) -> bool:
    return not isinstance(node, Mapping) and callable(getattr(type(node), name, None))


def getter(node: Any, name: str) -> Reader:
    if isinstance(node, Mapping):
        return methodcaller("get", name)
    return methodcaller(name) if is_method(node, name) else lambda each: getattr(each, name, None)


def fits(node: Any, name: str, role: str) -> bool:
    if role == "move":  # a method of that name would play one
        return not is_method(node, name) or name.lower().startswith("get")
    try:
        value = getter(node, name)(node)
    except Exception as error:  # a mean may fail so far, but a method that wants arguments always
        return not (is_method(node, name) and isinstance(error, TypeError))
    if role == "children":  # to read a stored iterator would use it up
        is_stored = isinstance(value, Iterator) and value is getter(node, name)(node)
        return value is None or (is_several(value) and not is_stored)
    if role in ("visits", "reward") and is_several(value) and getattr(value, "size", 0) != 1:
        raise ValueError(
            f"A node's {name} holds several numbers, perhaps one for each player. Say which is "
            f"the node's own, as in {role}=lambda node: node.{name}[node.player_who_moved]."
        )
    if isinstance(value, str):  # some JSON libraries write every number so
        return any(character.isdigit() for character in value)
    return value is None or hasattr(value, "__float__")


def is_several(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def is_pair(item: Any, parent: Any) -> bool:
    """Whether a list of children holds (move, child)."""
    is_two = type(item) in (tuple, list) and len(item) == 2
    return is_two and type(item[1]) is type(parent) and type(item) is not type(parent)


def is_key(root: Any, given: Mapping[str, Reader]) -> bool:
    """Whether equal nodes are one node. Mostly they are not: two nodes may have equal boards."""
    if "visits" not in given or failure(hash, root):
        return False
    # A table refuses a set for a key, and stays as it is.
    return isinstance(root, (Integral, str, tuple)) or "unhashable" in failure(
        given["visits"], set()
    )


def number(value: Any) -> float:
    if type(value) is int and -1e15 < value < 1e15:
        return value
    real = float(value.item() if hasattr(value, "item") else value)  # as an array of one has
    if not math.isfinite(real):
        raise ValueError(f"{real} is not a finite number")
    return real


def plain(move: Any) -> Any:
    """A move as JSON holds it: a whole number, a list of them, or text."""
    move = move.tolist() if hasattr(move, "tolist") else move
    if isinstance(move, Integral):
        return int(move)
    if isinstance(move, (tuple, list)) and move and all(isinstance(x, Integral) for x in move):
        return [int(part) for part in move]
    if isinstance(move, Enum):
        return move.name
    if hasattr(move, "__dict__") and str(move) == object.__repr__(move):  # only its address
        return plain(tuple(vars(move).values()))
    return None if move is None else str(move)


def example(role: str) -> str:
    return f"{role}=lambda node: node.my_{role}"


def not_found(node: Any, role: str) -> str:
    names = ", ".join(name[:30] for name in attributes_of(node)[:30] if name.isprintable())
    return (
        f"A node has no usual name for its {role}. Say where to look, as in {example(role)}. "
        f"It has: {names or 'nothing'}."
    )


def failure(function: Reader, argument: Any) -> str:
    """The error that a call raises, if any."""
    try:
        function(argument)
    except Exception as error:
        return described(error)
    return ""


def described(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:120]
