import { byId, element, redraw } from "../dom.js";
import { afterTheDice, clipped, isOn, start, tableLine } from "../overlay.js";

const TICKER_REM_A_SECOND = 5;

function show({ standings }) {
  const node = byId("standings");
  node.classList.toggle("idle", !standings.rows.length && !standings.belt.length);
  redraw(node, standings, isOn("ticker") ? drawTicker : drawTable);
  if (isOn("ticker")) document.fonts.ready.then(scrollIfTooWide);
}

function belt([holder]) {
  if (!holder) return null;
  const { name, defences } = holder;
  const kept =
    defences > 0 && element("small", {}, `${defences} defence${defences > 1 ? "s" : ""}`);
  return element("p", { className: "belt" }, element("b", {}, "The belt"), clipped(name), kept);
}

function drawTable({ season, rows, belt: lineage }) {
  const parts = [
    element("p", { className: "kicker" }, "Standings"),
    element("h1", {}, season),
    element("ol", { className: "lines" }, ...rows.map(tableLine)),
    belt(lineage),
  ];
  return [element("section", { className: "bill" }, ...parts)];
}

function drawTicker({ season, rows, belt: lineage }) {
  const tape = element(
    "ol",
    { id: "tape", className: "lines" },
    belt(lineage),
    ...rows.map(tableLine),
  );
  const parts = [element("h1", {}, season), element("div", {}, tape)];
  return [element("section", { className: "ticker" }, ...parts)];
}

/** A table that fits stays still. */
function scrollIfTooWide() {
  const tape = byId("tape");
  if (tape.classList.contains("scrolling") || tape.scrollWidth <= tape.parentNode.clientWidth)
    return;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  tape.style.animationDuration = `${tape.scrollWidth / rem / TICKER_REM_A_SECOND}s`;
  tape.append(...[...tape.children].map((line) => line.cloneNode(true)));
  tape.classList.add("scrolling");
}

start(afterTheDice(show));
