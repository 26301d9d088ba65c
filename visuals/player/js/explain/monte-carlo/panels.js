// The panel under the board, which explains the current phase or the node under the pointer.

import { credited } from "../../replay/amaf.js";
import { counted, fixed, say, short, tinted, whole } from "../format.js";
import { maximises, valueText, windowOf } from "../minimax.js";
import { outcome } from "./narration.js";
import { clipped, group, rect, text, textWidth, wrapped } from "../../draw/svg.js";
import { BACKPROPAGATION, ROOT, SELECTION, SIMULATION, UNDECIDED } from "../../replay/types.js";
import { LINE, formula, scoreName, whyPanel } from "../../draw/score-panel.js";
/** @import { Phrase } from "../format.js" */
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Element } from "../../draw/svg.js" */
/** @import { Box } from "../../replay/types.js" */
/** @typedef {{title: string, note?: string, body: (width: number, height: number) => Element[]}} Panel */
/** @typedef {{words: string, colour: string, marked?: boolean}} Chip */

/** @type {Record<string, string>} */
const POLICIES = {
  random: "Every move is picked at random.",
  decisive: "Take a win, block a loss, otherwise play at random.",
  heuristic: "Moves that the game's heuristic likes are more likely.",
  network: "Moves are drawn from the network's policy.",
};

/** @param {Phrase} phrase @param {number} width @param {number} top @param {string} [colour] */
function paragraph(phrase, width, top, colour = "ink") {
  return wrapped(phrase, width).map((line, i) => text(0, top + 16 + i * LINE, line, { colour }));
}

/** A paragraph, then as many chips as fit, the marked one among them. @param {Phrase} intro @param {Chip[]} chips @returns {Panel["body"]} */
function withChips(intro, chips) {
  return (width, height) => {
    const lines = paragraph(intro, width, 0, "muted").slice(0, Math.floor(height / LINE));
    const top = lines.length * LINE + 8;
    /** @type {{chip: Chip, x: number, width: number}[][]} */
    const rows = [[]];
    let x = 0;
    for (const chip of chips) {
      const needs = Math.max(textWidth(chip.words, 16, true) + 14, 30);
      if (x + needs > width && x) [x, rows[rows.length]] = [0, []];
      rows[rows.length - 1].push({ chip, x, width: needs });
      x += needs + 5;
    }
    const room = Math.max(Math.floor((height - top) / 31), 0);
    const first = Math.max(rows.findIndex((row) => row.some(({ chip }) => chip.marked)) + 1 - room, 0);
    const drawn = rows.slice(first, first + room).flatMap((row, i) =>
      row.map(({ chip, x, width }) =>
        group(
          x,
          top + i * 31,
          rect(0, 0, width, 26, chip.marked ? "accent" : "panel", { rx: 7 }),
          text(width / 2, 19, chip.words, {
            colour: chip.marked ? "on-accent" : chip.colour,
            bold: true,
            anchor: "middle",
          }),
        ),
      ),
    );
    return [...lines, ...drawn];
  };
}

/** One row for each node of the path, kept around the one in focus. @param {Scene} scene @param {(node: number) => string[]} cells @param {number[]} columns Shares of the width. @returns {Panel["body"]} */
function pathTable(scene, cells, columns) {
  return (width, height) => {
    const room = Math.max(Math.floor(height / 27), 1);
    const first = Math.max(Math.min(scene.depth - 1, scene.reached + 1 - room), scene.depth + 1 - room, 0);
    return scene.line.slice(first, Math.min(first + room, scene.reached + 1)).map((node, i) => {
      const [name, ...rest] = [clipped(scene.name(node), columns[0] * width - 6), ...cells(node)];
      const colour = node === ROOT ? "muted" : scene.trace.colours[scene.trace.mover[node]];
      return group(
        0,
        i * 27,
        rect(-6, 0, width + 10, 26, node === scene.active ? "accent-wash" : "none", { rx: 6 }),
        text(0, 19, name, { colour, bold: true }),
        rest.map((cell, j) => text(columns[j] * width, 19, cell, { anchor: columns[j] === 1 ? "end" : undefined })),
      );
    });
  };
}

/** @param {Scene} scene @returns {Panel} */
function movesPanel(scene) {
  const { leaf, trace } = scene;
  const moves = scene.model
    .children(leaf)
    .filter((node) => !scene.inTree(node) || trace.born[node] === scene.iteration);
  const chips = moves.map((node) => ({
    words: clipped(scene.name(node), 120),
    colour: "ink",
    marked: scene.lit(node),
  }));
  const title = `At ${clipped(scene.name(leaf), 120)}`;
  if (scene.phase !== SELECTION && !moves.some((node) => scene.inTree(node)))
    return { title, body: withChips(say`The tree stays as it is.`, []) };
  const intro = trace.expandAll
    ? "New nodes start with Q = 0 and N = 0."
    : "Every move is tried once before scores are compared.";
  return {
    title,
    note:
      scene.phase === SELECTION
        ? counted(moves.length, "untried move")
        : `${moves.filter((node) => scene.inTree(node)).length} of ${moves.length} added`,
    body: withChips(say`${intro}`, chips),
  };
}

/** @param {Scene} scene @returns {Panel} */
function rolloutPanel(scene) {
  const { trace, played, length } = scene;
  const chips = (scene.rollout ?? []).map(([words, player], i) => ({
    words,
    colour: trace.colours[player],
    marked: i === played - 1,
  }));
  const rewards = trace.players.map(
    (name, player) => `${short(scene.model.rewardFor(player, scene.result))} for ${name}`,
  );
  const intro =
    played < length ? say`${POLICIES[scene.settings.rollout]}` : say`Result: ${tinted(rewards.join(", "), "ink")}`;
  return {
    title: length ? "Rollout" : "No rollout moves",
    note: length ? counted(played, "move") : "",
    body: withChips(intro, chips),
  };
}

/** @param {Scene} scene @returns {Panel} */
function updatePanel(scene) {
  const { model, trace, active } = scene;
  const credits = trace.method === "rave" && !scene.veiled ? credited(model, active, scene.iteration) : [];
  if (credits.length) {
    const chips = credits.map((node) => {
      const { reward, visits } = scene.amaf(node);
      return { words: `${scene.name(node)}: ${short(reward)}/${visits}`, colour: trace.colours[trace.mover[node]] };
    });
    const intro = say`${scene.mover(credits[0])} played these later in this game, so each gains ${short(scene.gain(credits[0]))} as if played first.`;
    return { title: `AMAF at ${clipped(scene.name(active), 120)}`, note: "new totals", body: withChips(intro, chips) };
  }
  /** @param {number} node */
  const cells = (node) => {
    const counts = (/** @type {number} */ q, /** @type {number} */ n) => (node === ROOT ? `${n}` : `${short(q)}/${n}`);
    const [before, after] = [
      counts(model.reward[node], model.visits[node]),
      counts(scene.reward(node), scene.visits(node)),
    ];
    const gain =
      node === ROOT
        ? "N only"
        : `${clipped(scene.mover(node), 50)} ${scene.gain(node) < 0 ? "" : "+"}${short(scene.gain(node))}`;
    if (!scene.updated(node)) return ["", before];
    return [gain, before.length + after.length > 22 ? `→ ${after}` : `${before} → ${after}`];
  };
  return { title: "Updates", note: "Q/N before → after", body: pathTable(scene, cells, [0.2, 1]) };
}

/** @param {Scene} scene @returns {Panel} */
function minimaxPanel(scene) {
  const { trace } = scene;
  /** @param {number} node */
  const cells = (node) => {
    if (!trace.childCount[node]) return ["leaf", "", valueText(scene, node)];
    const [alpha, beta] = windowOf(scene, node).map((value) => short(value));
    return [
      maximises(scene, node) ? "MAX" : "MIN",
      trace.method === "alpha-beta" ? `α ${alpha}   β ${beta}` : "",
      valueText(scene, node),
    ];
  };
  let nodes = 0;
  for (let node = 0; node < trace.born.length; node++)
    nodes += +(trace.born[node] >= 0 && trace.born[node] < scene.iteration);
  nodes += scene.line.filter((node) => trace.born[node] === scene.iteration && scene.lit(node)).length;
  return {
    title: `${counted(nodes, "node")} so far`,
    note: `values are ${trace.players[0]}'s`,
    body: pathTable(scene, cells, [0.2, 0.38, 1]),
  };
}

/** @param {Scene} scene @param {number} node @returns {Panel} */
function nodePanel(scene, node) {
  const title = clipped(scene.name(node), 150);
  if (!scene.inTree(node)) return { title, body: withChips(say`This move is not in the tree.`, []) };
  if (scene.model.isMinimax) {
    const facts = say`Value for ${scene.trace.players[0]}: ${valueText(scene, node)}. Leaves seen below it: ${whole(scene.visits(node))}.`;
    return { title, body: withChips(facts, []) };
  }
  const [reward, visits, proof] = [scene.reward(node), scene.visits(node), scene.proof(node)];
  const mean = visits ? `, Q/N ≈ ${fixed(reward / visits, 3)}` : "";
  const facts = say`Q = ${short(reward)}, N = ${visits}${mean}${proof === UNDECIDED ? "" : `. Proven: ${outcome(scene, proof)}`}`;
  /** @type {Panel["body"]} */
  const body = (width, height) => {
    const lines = paragraph(facts, width, 0);
    const top = lines.length * LINE + 2;
    return node === ROOT || scene.veiled
      ? lines
      : [...lines, group(0, top, whyPanel(scene, node, width, height - top))];
  };
  return { title, note: `values are ${scene.mover(node)}'s`, body };
}

/** @param {Scene} scene @returns {Panel} */
function phasePanel(scene) {
  if (scene.model.isMinimax) return minimaxPanel(scene);
  if (scene.phase === BACKPROPAGATION) return updatePanel(scene);
  if (scene.phase === SIMULATION) return rolloutPanel(scene);
  if (!scene.choosing) return movesPanel(scene);
  if (scene.veiled) {
    const children = scene.children(scene.active);
    const chips = children.map((node) => ({
      words: `${scene.name(node)}: ${short(scene.reward(node))}/${scene.visits(node)}`,
      colour: "ink",
    }));
    const intro = say`${scoreName(scene)} = ${formula(scene)}`;
    return { title: "Your turn", note: `N(parent) = ${scene.visits(scene.active)}`, body: withChips(intro, chips) };
  }
  const title = `Why ${clipped(scene.name(scene.active), 150)}?`;
  return {
    title,
    note: `values are ${scene.mover(scene.active)}'s`,
    body: (width, height) => whyPanel(scene, scene.active, width, height),
  };
}

/** @param {Scene} scene @param {Box} box @param {number | null} inspected */
export function drawPanel(scene, box, inspected) {
  const { title, note, body } = inspected === null ? phasePanel(scene) : nodePanel(scene, inspected);
  const room = box.width - textWidth(title, 20, true) - 8;
  const panel = group(
    box.x,
    box.y,
    text(0, 18, title, { size: 20, bold: true, role: "title" }),
    note && text(box.width, 18, clipped(note, room + 20), { colour: "muted", anchor: "end" }),
    group(0, 28, body(box.width, box.height - 28)),
  );
  panel.attributes["data-role"] = "panel";
  return panel;
}
