// The win-chance bar, and the analysis after the bout.

import { element, SIDES } from "../dom.js";

const GRAPH = { width: 260, height: 74, margin: 6 };

/** Only a certainty is rounded to 0% or 100%. */
function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(100 * chance)}%`;
}

export function showOdds(node, { board, ending }) {
  const known = typeof board.odds === "number" && (!ending || ending.reason === "decision");
  node.classList.toggle("unknown", !known);
  if (!known) return;
  const [red, blue] = node.querySelectorAll("b");
  const shown = percent(board.odds);
  red.textContent = shown;
  blue.textContent = /^\d/.test(shown)
    ? `${100 - Number.parseInt(shown, 10)}%`
    : percent(1 - board.odds);
  node.style.setProperty("--odds", board.odds);
}

export function drawAnalysis(analysis) {
  if (!analysis) return [];
  const { turning_round: turned, pure_chance: pureChance, low } = analysis;
  const [red, blue] = SIDES.map((side) => {
    const { choices, dice } = analysis[side];
    const figure = (label, change) => element("p", {}, label, element("b", {}, signed(change)));
    return element("div", { className: side }, figure("Choices", choices), figure("Dice", dice));
  });
  const facts = [
    `Round ${turned} turned it`,
    low !== null && low < 0.5 && `Back from ${percent(low)}`,
    pureChance && "Pure chance",
  ];
  const caption = element("p", { className: "caption" }, facts.filter(Boolean).join(" · "));
  return [element("div", { className: "analysis" }, red, graph(analysis), blue, caption)];
}

function signed(change) {
  const points = (100 * Math.abs(change)).toFixed(1);
  return points === "0.0" ? "0" : `${change < 0 ? "−" : "+"}${points}`;
}

/** Red's chance after each round, so red is ahead above the middle. */
function graph({ swings, turning_round: turned }) {
  const { width, height, margin } = GRAPH;
  const points = [{ odds: 0.5 }, ...swings].map(({ odds }, step) => [
    margin + (step * (width - 2 * margin)) / swings.length,
    margin + (1 - odds) * (height - 2 * margin),
  ]);
  const [cx, cy] = points[1 + swings.findIndex(({ round }) => round === turned)];
  return shape(
    "svg",
    { viewBox: `0 0 ${width} ${height}` },
    shape("rect", { class: "red", width, height: height / 2 }),
    shape("rect", { class: "blue", width, height: height / 2, y: height / 2 }),
    shape("polyline", { points: points.join(" ") }),
    shape("circle", { cx, cy, r: 5 }),
  );
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
