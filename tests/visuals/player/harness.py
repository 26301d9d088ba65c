"""Runs the player's own JavaScript on the engine's traces, without a browser."""

import json

from py_mini_racer import MiniRacer

from explainer.link import Link
from explainer.searches import trace_of
from visuals.player import bundle
from visuals.player.details import all_details
from visuals.player.payload import describe
from visuals.player.wire import pack

LOADER = """
Object.assign(globalThis, host.internals);
let model;
function load(hex) {
  const decode = (text) => Array.from(text, (code) => String.fromCharCode(code)).join("");
  const { trace, details } = unpack(Uint8Array.fromHex(hex), decode);
  model = modelOf("", trace);
  model.addDetails(details);
  return true;
}
function* moments() {
  for (let at = START; at.iteration <= model.iterations; at = stepped([model], at, "beat", 1))
    yield at;
}
/** Every element of a picture, with the node on whose card or bar it stands. */
function* parts(drawn, node) {
  if (typeof drawn === "string") return;
  node = drawn.attributes["data-node"] ?? node;
  yield { ...drawn, node, role: drawn.attributes["data-role"] };
  for (const child of drawn.draw?.() ?? drawn.children) yield* parts(child, node);
}
const wordsOf = (drawn) => typeof drawn === "string" ? drawn : drawn.children.map(wordsOf).join("");
const screenOf = (scene, options = {}, height = 510) =>
  picture(scene, 1280, height, { view: "path", ...options }).elements.flatMap((e) => [...parts(e)]);
"""
SEARCHES = [
    "position=X...O...X",
    "position=X...O...X&c=0&ties=first&logarithm=root&rewards=signed",
    "game=connect-four&cutoff=2&expansion=all&changes=20:c:0.3,30:force:2,36:force:",
    "position=XX..O....&solver=true",
    "position=X...O....&solver=true&shortcuts=true&expansion=all",
    "game=nim&piles=2+3&selection=rave&rave_k=10",
    "position=b2+a1&selection=rave&reuse=0&rewards=signed",
    "position=b2&selection=puct&priors=heuristic&noise=0.25&solver=true",
    "position=b2&selection=puct&network=shipped&mix=0.5",
    "game=tree",
    "selection=flat",
]
SLIPPERY = "game=gridworld&map=SFG/FHF&slip=0.2&step_reward=-0.04&discount=0.9&c=0.5"
PLANNING_SEARCHES = [
    SLIPPERY,
    f"{SLIPPERY}&position=right&selection=puct&priors=heuristic&cutoff=2",
    f"{SLIPPERY}&selection=flat&rollout=heuristic&cutoff=6",
    f"{SLIPPERY}&position=right+b1&reuse=0&expansion=all&changes=9:force:up,12:force:",
    "game=gridworld&map=SFFF/FFFG&step_reward=-700&discount=0.97&c=2000&cutoff=5",
    "game=tree&position=players:+1%0AS0+0/0%0A++S1+0/0%0A++S2+0/0%0Aresults:+20+10+0+14&c=2",
    "game=pig&target=10&position=roll+4",
    "game=pig&target=10&position=roll&rewards=signed&cutoff=3&rollout=decisive",
    "game=tree&position=MIN%0A+A+(chance)%0A++x+p=.2+1/2%0A++y+p=.8%0A+B+70%25+N=10%0Awins:+MAX",
    "game=tree&position=players:+1%0AS%0A+A+(chance)%0A++x+p=.1+r=10%0A++y+p=.9%0A+B+r=3&c=9",
]
MINIMAX_SEARCHES = [f"position=X...O...X&algorithm={name}" for name in ("minimax", "alpha-beta")]


def start(functions):
    engine = MiniRacer()
    engine.eval(bundle.script("export") + LOADER + functions)
    return engine


def load(engine, query, boards=True, **changed):
    trace = trace_of(Link.from_url(f"iterations=40&{query}"))
    details = all_details(trace) if boards else {"nodes": {}, "rollouts": {}}
    engine.call("load", pack({"trace": describe(trace) | changed, "details": details}).hex())
    return trace


def ask(engine, function, *values):
    return json.loads(engine.eval(f"JSON.stringify({function}(...{json.dumps(values)}))"))
