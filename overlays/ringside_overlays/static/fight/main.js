import { countdown } from "../countdown.js";
import { byId, redraw, SIDES } from "../dom.js";
import { followState } from "../live.js";
import { bannerOf, drawBanner, drawRoll, rollOf } from "./centre.js";
import { cornerOf, drawCorner } from "./corner.js";
import { drawStory } from "./story.js";

const setClock = countdown(byId("clock"));

function show({ bout }) {
  byId("notice").hidden = true;
  byId("bout").hidden = !bout;
  setClock(bout?.waiting?.sides.length ? bout.waiting : null);
  if (!bout) return;
  byId("round").textContent = bout.status === "over" ? "Final" : `Round ${bout.board.round}`;
  byId("system").textContent = bout.board.title;
  for (const side of SIDES) {
    const tales = bout.tales.filter((tale) => tale.side === side);
    redraw(byId(side), cornerOf(bout, side), drawCorner);
    redraw(byId(`${side}-story`), { tales, round: bout.board.round }, drawStory);
  }
  redraw(byId("banner"), bannerOf(bout), drawBanner);
  redraw(byId("roll"), rollOf(bout), drawRoll);
}

/** A link that names no channel, or a wrong one, would otherwise just stay blank. */
async function explainSilence() {
  setClock(null);
  const response = await fetch(`/state.json${location.search}`).catch(() => null);
  if (!response || response.ok) return;
  byId("notice").textContent = await response.text();
  byId("notice").hidden = false;
}

document.body.classList.toggle("backdrop", new URLSearchParams(location.search).has("backdrop"));
followState(show, explainSilence);
