// Everything but the dice. While a scene plays, it shows `facts`: the bout as the audience knows it.

import { countdown } from "../countdown.js";
import { byId, redraw, SIDES } from "../dom.js";
import { bannerOf, drawBanner } from "./centre.js";
import { showCorner } from "./corner.js";
import { showOdds } from "./odds.js";
import { drawStory } from "./story.js";
import { isWalkingOut } from "./tape.js";

const setClock = countdown(byId("clock"));

export const stopClock = () => setClock(null);

export function drawHud(take) {
  const bout = take.playing ? asKnown(take) : take.bout;
  const { board, waiting } = bout;
  setClock(waiting?.sides.length || waiting?.cue === "walkout" ? waiting : null);
  byId("round").textContent = stageOf(bout);
  byId("system").textContent = take.isReplay ? "Replay" : billingOf(bout);
  showOdds(byId("odds"), bout);
  byId("bout").dataset.mood = bannerOf(bout, take.undone)?.mood ?? "";
  for (const side of SIDES) {
    const tales = bout.tales.filter((tale) => tale.side === side);
    showCorner(byId(side), bout, side);
    redraw(byId(`${side}-story`), { tales, round: board.round }, drawStory);
  }
  redraw(byId("banner"), bannerOf(bout, take.undone), drawBanner);
}

function stageOf(bout) {
  if (bout.status === "over") return "Final";
  if (isWalkingOut(bout)) return "Walk-out";
  return bout.waiting?.cue === "finish" ? "Knockout" : `Round ${bout.board.round}`;
}

function billingOf({ for_title, sparring, board }) {
  if (for_title) return "Title bout";
  return sparring ? "Sparring" : board.title;
}

function asKnown({ bout, facts, round, seen }) {
  const { scoring, target, score, uses, advantage, initiative, sudden_death, odds } = facts;
  const landed = bout.board.scenes.filter(({ number }) => number <= seen);
  const hasLanded = (tale, test) =>
    landed.some((scene) => scene.round === tale.round && test(scene));
  const isKnown = (tale) =>
    hasLanded(tale, (scene) => tale.kind !== "injury" || (scene.by && scene.by !== tale.side));
  const known = { scoring, target, score, uses, advantage, initiative, sudden_death, odds, round };
  return {
    ...bout,
    status: "live",
    ending: null,
    waiting: null,
    board: { ...bout.board, ...known, locked_in: [], declared: [] },
    tales: bout.tales.filter(isKnown),
  };
}
