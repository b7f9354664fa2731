// One fighter's plate: portrait, name, score, what they have left, and what they are doing.

import { element, SIDES, titled } from "../dom.js";

const DOING = { declaration: "Choosing", rolls: "To roll", roleplay: "Telling" };
const LONG_NAME = 16;

export function cornerOf(bout, side) {
  const { board, waiting } = bout;
  const index = SIDES.indexOf(side);
  return {
    ...bout[side],
    score: board.score[index],
    scoring: board.scoring,
    target: board.target,
    uses: board.uses[index],
    advantage: bout.ending ? 0 : board.advantage?.[index],
    initiative: !bout.ending && board.initiative === side,
    declared: bout.ending ? null : board.declared[index],
    lockedIn: !bout.ending && board.locked_in[index],
    doing: waiting?.sides.includes(side) && DOING[waiting.for],
  };
}

export function drawCorner(corner) {
  const length = [...corner.name].length > LONG_NAME ? "long" : "";
  const name = element("h2", { className: `name ${length}` }, element("bdi", {}, corner.name));
  return [
    element("div", { className: "portrait" }, portrait(corner)),
    element("div", { className: "plate" }, name, meter(corner)),
    element("div", { className: "chips uses" }, ...uses(corner)),
    element("div", { className: "chips flags" }, ...flags(corner)),
  ];
}

function portrait({ portrait, name }) {
  return portrait ? element("img", { src: portrait, alt: "" }) : [...name][0].toUpperCase();
}

function meter({ scoring, score, target }) {
  const marks = Array.from({ length: Math.max(score, target ?? 0) }, (_, index) =>
    element("i", { className: index < score ? "full" : "" }),
  );
  const figure = element("b", { className: "score" }, score);
  return element("div", { className: `meter ${scoring}` }, ...marks, figure);
}

function uses(corner) {
  return Object.entries(corner.uses)
    .filter(([, left]) => left !== null)
    .map(([action, left]) =>
      chip(left ? action : `${action} spent`, titled(action) + (left > 1 ? ` ×${left}` : "")),
    );
}

function flags({ advantage, initiative, declared, lockedIn, doing }) {
  return [
    declared && chip("ready", titled(declared)),
    !declared && lockedIn && chip("ready", "Locked in"),
    doing && chip("doing", `${doing}…`),
    advantage > 0 && chip("advantage", `Advantage +${advantage}`),
    initiative && chip("initiative", "Initiative"),
  ].filter(Boolean);
}

const chip = (kind, text) => element("span", { className: `chip ${kind}` }, text);
