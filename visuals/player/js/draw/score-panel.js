// "Why this child?": the formula with this step's numbers, and a bar for each sibling.

import { drawBars } from "./card.js";
import { constant, fixed, say, short, tinted } from "../explain/format.js";
import { barScale, candidates, decimalsFor, parentVisits, raveBeta, terms } from "../explain/monte-carlo/scores.js";
import { at, clipped, element, gliding, rect, text, textWidth } from "./svg.js";
import { UNDECIDED } from "../replay/types.js";
/** @import { Phrase } from "../explain/format.js" */
/** @import { Scene } from "../replay/scene.js" */
/** @import { Element } from "./svg.js" */

export const LINE = 22;

/** @param {string} exploit @param {string} explore @returns {Phrase} */
function sum(exploit, explore) {
  return say`${tinted(exploit, "exploit")} + ${tinted(explore, "explore-ink")}`;
}

/** @param {Scene} scene */
export function scoreName({ trace }) {
  return trace.method === "flat" ? "Mean" : trace.method.toUpperCase();
}

/** The selection rule in symbols. @param {Scene} scene @returns {Phrase} */
export function formula(scene) {
  const bonus = `c·√(ln N(${scene.settings.rootLogarithm ? "root" : "parent"}) / N)`;
  if (scene.trace.method === "flat") return say`${tinted("Q/N", "exploit")}`;
  if (scene.trace.method === "puct") return sum("Q/N", "c·P·√N(parent) / (1 + N)");
  return sum(scene.trace.method === "rave" ? "(1−β)·Q/N + β·AMAF" : "Q/N", bonus);
}

/** The rule with one node's numbers, then its value. @param {Scene} scene @param {number} node @param {number} decimals @returns {Phrase[]} */
export function working(scene, node, decimals) {
  const { method, prior } = scene.trace;
  const parent = scene.model.parent[node];
  const { exploit, explore, score } = terms(scene, node);
  const [visits, above, c] = [scene.visits(node), parentVisits(scene, parent), constant(scene.settings.c)];
  const mean = `${short(scene.reward(node))}/${visits}`;
  const value = say`≈ ${sum(fixed(exploit, decimals), fixed(explore, decimals))} ≈ ${tinted(fixed(score, decimals), "ink")}`;
  if (method === "flat") return [say`= ${tinted(mean, "exploit")} ${visits ? `≈ ${fixed(exploit, decimals)}` : ""}`];
  if (method === "puct") {
    const bonus = `${c}·${fixed(prior[node], 3)}·√${above} / ${1 + visits}`;
    return [say`= ${sum(visits ? mean : `${short(exploit)} (unvisited)`, bonus)}`, value];
  }
  if (!visits) return [say`= ${tinted("∞", "explore-ink")}, because N = 0`];
  const bonus = `${c}·√(ln ${above} / ${visits})`;
  if (method !== "rave") return [say`= ${sum(mean, bonus)}`, value];
  const [amaf, beta] = [scene.amaf(node), raveBeta(scene, parent)];
  const blend = amaf.visits ? `${fixed(1 - beta)}·${mean} + ${fixed(beta)}·${short(amaf.reward)}/${amaf.visits}` : mean;
  const betaLine = say`β = √(k / (3·${scene.visits(parent)} + k)) ≈ ${fixed(beta)}, with k = ${short(scene.settings.raveK)}`;
  return [say`= ${tinted(blend, "exploit")}`, say`+ ${tinted(bonus, "explore-ink")}`, value, betaLine];
}

/** @param {Scene} scene @param {number} node @param {number} width @param {number} height @returns {Element[]} */
export function whyPanel(scene, node, width, height) {
  const all = candidates(scene, scene.model.parent[node]);
  if (!all.some((each) => each.node === node)) all.push(terms(scene, node));
  const decimals = decimalsFor(all);
  const lead = `${scoreName(scene)} `;
  const first = say`${lead}= ${formula(scene)}`;
  const fits = textWidth(first, 16, true) <= width + 24;
  const lines = [fits ? first : formula(scene), ...working(scene, node, decimals)].slice(
    0,
    Math.max(2, Math.floor(height / LINE) - 2),
  );
  const indent = (/** @type {Phrase} */ line) =>
    fits && line[0].text[0] !== "β" && textWidth(line, 16, true) + 50 < width ? textWidth(lead) : 0;
  const drawn = lines.map((line, i) => text(i ? indent(line) : 0, 16 + i * LINE, line, { role: "formula" }));

  const top = lines.length * LINE + 6;
  const room = Math.max(1, Math.floor((height - top) / 22));
  const ranked = [...all].sort((a, b) => +(b.node === node) - +(a.node === node) || b.score - a.score);
  const shown = ranked.slice(0, all.length > room ? Math.max(room - 1, 1) : room).sort((a, b) => a.node - b.node);
  const pitch = Math.min((height - top) / Math.min(all.length, room), 34);
  const names = Math.min(Math.max(...shown.map((each) => textWidth(scene.name(each.node), 16, true))), 90) + 14;
  const track = width - names - textWidth(fixed(10, decimals)) - 4;
  const scale = barScale(scene, all);
  const rows = shown.map((each, i) => {
    const lengths = scale(each);
    const [exploit, explore] = lengths.map((length) => length * track);
    const [middle, chosen] = [pitch / 2 + 6, each.node === node];
    /** @param {number} x @param {number} room @param {number} value @param {string} kind */
    const inside = (x, room, value, kind) =>
      textWidth(fixed(value, decimals)) + 8 <= room &&
      text(x + 5, middle, fixed(value, decimals), { colour: `on-${kind}`, role: kind });
    const bonus = fixed(each.explore, decimals);
    const hasRoom = each.explore > 0 && exploit + explore + textWidth(bonus) + 8 <= track;
    const beyond =
      hasRoom && text(names + exploit + explore + 4, middle, bonus, { colour: "explore-ink", role: "explore" });
    const proven = scene.proof(each.node) !== UNDECIDED;
    const row = element(
      "g",
      { transform: at(0, top + i * pitch), "data-score-of": scene.name(each.node) },
      rect(-6, 0, width + 10, Math.floor(pitch), chosen ? "accent-wash" : "none", { rx: 6 }),
      text(0, middle, clipped(scene.name(each.node), names - 10), {
        colour: scene.trace.colours[scene.trace.mover[node]],
        bold: true,
      }),
      drawBars(names, 2, track, Math.floor(pitch) - 4, lengths),
      inside(names, exploit, each.exploit, "exploit"),
      inside(names + exploit + 1, explore, each.explore, "explore") || beyond,
      text(width, middle, proven ? scene.verdict(each.node) : fixed(each.score, decimals), {
        bold: chosen,
        anchor: "end",
        role: "score",
      }),
    );
    return gliding(scene.trace.move[each.node], row);
  });
  const hidden = all.length - shown.length;
  const more =
    hidden > 0 &&
    room > 1 &&
    text(names, top + shown.length * pitch + 17, `+ ${hidden} more that score no higher`, { colour: "muted" });
  return [...drawn, element("g", {}, rows, more)];
}
