// Everything but the dice. While a scene plays, it shows `facts`: the bout as the audience knows it.

import { countdown } from "../countdown.js";
import { byId, redraw, SIDES } from "../dom.js";
import { bannerOf, drawBanner } from "./centre.js";
import { showCorner } from "./corner.js";
import { drawStory } from "./story.js";

const setClock = countdown(byId("clock"));

export const stopClock = () => setClock(null);

export function drawHud(take) {
  const bout = take.playing ? asKnown(take) : take.bout;
  const { board, waiting, status } = bout;
  setClock(waiting?.sides.length ? waiting : null);
  const round = waiting?.cue === "finish" ? "Knockout" : `Round ${board.round}`;
  byId("round").textContent = status === "over" ? "Final" : round;
  byId("system").textContent = take.isReplay
    ? "Replay"
    : bout.for_title
      ? "Title bout"
      : board.title;
  byId("bout").dataset.mood = bannerOf(bout, take.undone)?.mood ?? "";
  for (const side of SIDES) {
    const tales = bout.tales.filter((tale) => tale.side === side);
    showCorner(byId(side), bout, side);
    redraw(byId(`${side}-story`), { tales, round: board.round }, drawStory);
  }
  redraw(byId("banner"), bannerOf(bout, take.undone), drawBanner);
}

function asKnown({ bout, facts, round, seen }) {
  const { scoring, target, score, uses, advantage, initiative, sudden_death } = facts;
  const landed = bout.board.scenes.filter(({ number }) => number <= seen);
  const hasLanded = (tale, test) =>
    landed.some((scene) => scene.round === tale.round && test(scene));
  const isKnown = (tale) =>
    hasLanded(tale, (scene) => tale.kind !== "injury" || (scene.by && scene.by !== tale.side));
  const known = { scoring, target, score, uses, advantage, initiative, sudden_death, round };
  return {
    ...bout,
    status: "live",
    ending: null,
    waiting: null,
    board: { ...bout.board, ...known, locked_in: [], declared: [] },
    tales: bout.tales.filter(isKnown),
  };
}
