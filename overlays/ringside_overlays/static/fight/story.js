// One fighter's own words in Fight Night, and the injuries that they carry.

import { element, titled } from "../dom.js";

export function drawStory({ tales, round }) {
  const injuries = tales.filter((tale) => tale.kind === "injury" && tale.status !== "smacked");
  const latest = tales.filter((tale) => tale.status !== "open").at(-1);
  const chips = injuries.map(({ tier }) =>
    element("span", { className: `chip ${tier}` }, titled(tier)),
  );
  return [
    latest && latest.round >= round - 1 && card(latest),
    element("div", { className: "chips" }, ...chips),
  ];
}

function card({ kind, tier, status, text }) {
  if (status === "cleared") return null;
  const words = status === "smacked" ? "Struck out by the referee" : text;
  return element(
    "blockquote",
    { className: status },
    element("h3", {}, titled(tier ?? kind)),
    element("p", { dir: "auto" }, words),
  );
}
