// "Why this child?": the formula with this step's numbers, and a bar for each sibling.

import { UNDECIDED } from "../../replay/types.js";
import { decimalsFor, fixed, say } from "../../explain/format.js";
import { barScale, candidates, scoreOf } from "../../explain/monte-carlo/scores.js";
import { ruleOf } from "../../explain/rules/rules.js";
import { definesSymbol } from "../../explain/rules/wording.js";
import { clipped, textWidth } from "../../explain/text-width.js";
import { drawBars } from "../card.js";
import { animated, at, element, rect, text } from "../svg.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../../explain/format.js" */
/** @import { Element } from "../svg.js" */

export const LINE = 22; // px between lines of text

/** @param {Scene} scene @param {number} node @param {number} width @param {number} height @returns {Element[]} */
export function drawScores(scene, node, width, height) {
  const all = candidates(scene, scene.model.parent[node]);
  const [rule, score] = [ruleOf(scene.trace), scoreOf(scene, node)];
  if (!all.some((each) => each.node === node)) all.push(score);
  const decimals = decimalsFor(all.map((each) => each.score));
  const lead = `${rule.name} `;
  const first = say`${lead}= ${rule.formula(scene)}`;
  const fits = textWidth(first, 16, true) <= width + 24;
  const lines = [fits ? first : rule.formula(scene), ...rule.working(scene, score, decimals)].slice(
    0,
    Math.max(2, Math.floor(height / LINE) - 2),
  );
  const indent = (/** @type {Phrase} */ line) =>
    fits && !definesSymbol(line) && textWidth(line, 16, true) + 50 < width ? textWidth(lead) : 0;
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
      text(width, middle, proven ? scene.proofText(each.node) : fixed(each.score, decimals), {
        bold: chosen,
        anchor: "end",
        role: "score",
      }),
    );
    return animated(scene.trace.move[each.node], row);
  });
  const hidden = all.length - shown.length;
  const more =
    hidden > 0 &&
    room > 1 &&
    text(names, top + shown.length * pitch + 17, `+ ${hidden} more that score no higher`, { colour: "muted" });
  return [...drawn, element("g", {}, rows, more)];
}
