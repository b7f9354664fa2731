// The director: it plays each new roll as a scene, and lets the score catch up only as it lands.

import { byId, fill } from "../dom.js";
import { start } from "../overlay.js";
import { drawScene } from "./centre.js";
import { drawHud, stopClock } from "./hud.js";
import { bell, thud } from "./sound.js";
import { drawTape } from "./tape.js";

const MS = {
  tapeAlone: 3500,
  tape: 9000,
  landing: 1500,
  afterBlow: 900,
  undone: 4000,
  idle: 20000,
};
const STALE_RESULT_MS = 10 * 60 * 1000;
const LONGEST_BACKLOG = 2;

let state;
let take; // The bout on screen. Replacing it abandons whatever the last one was in the middle of.

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function show(latest) {
  const before = state;
  state = latest;
  const { bout, replay } = latest;
  if (before && replay && replay.number !== before.replay?.number) {
    begin(replay.bout, { isReplay: true });
  } else if (take?.isReplay && replay) {
    take.bout = replay.bout;
  } else if (!bout) {
    byId("bout").classList.add("idle");
  } else if (!before) {
    cutTo(bout); // A reload replays no old animation or sound.
  } else if (bout.id !== before.bout?.id) {
    begin(bout, {});
  } else if (take.isReplay || bout.board.discarded > before.bout.board.discarded) {
    cutTo(bout, { undone: !take.isReplay });
  } else {
    take.bout = bout;
    perform(take);
  }
}

function cutTo(bout, { undone } = {}) {
  const mine = { bout, seen: bout.board.scenes.at(-1)?.number ?? -1, undone };
  mine.told = bout.ending?.reason;
  take = mine;
  fill(byId("tape"));
  rest(mine);
  if (undone) wait(MS.undone).then(() => dismissUndo(mine));
}

function dismissUndo(mine) {
  mine.undone = false;
  if (take === mine && !mine.playing) rest(mine);
}

function begin(bout, { isReplay }) {
  const mine = { bout, isReplay, seen: -1, facts: bout.board.start, round: 1 };
  mine.tapeUp = wait(MS.tapeAlone);
  take = mine;
  fill(byId("roll"));
  fill(byId("tape"), ...drawTape(bout));
  wait(MS.tape).then(() => take === mine && fill(byId("tape")));
  bell(1);
  perform(mine);
}

/** The rolls not yet shown. If a live bout runs far ahead, the older ones are skipped. */
function unseen({ bout, seen, isReplay }) {
  const scenes = bout.board.scenes.filter(({ number }) => number > seen);
  return isReplay ? scenes : scenes.slice(-LONGEST_BACKLOG);
}

async function perform(mine) {
  if (mine.playing) return;
  mine.playing = true;
  for (let scene = unseen(mine)[0]; scene; scene = unseen(mine)[0]) {
    wake();
    drawHud({ ...mine, round: scene.round });
    if (mine.isReplay || !scene.totals) await mine.tapeUp; // Fighters have earned a prompt showing.
    if (take !== mine) return;
    await playScene(mine, scene);
    if (take !== mine) return;
  }
  mine.playing = false;
  rest(mine);
}

async function playScene(mine, scene) {
  mine.undone = false;
  fill(byId("tape"));
  fill(byId("roll"), drawScene(scene, mine.bout, { animated: true }));
  mine.onStage = scene.number;
  await wait(MS.landing);
  if (take !== mine) return;
  Object.assign(mine, { seen: scene.number, facts: scene.after, round: scene.round });
  drawHud(mine);
  for (const side of struck(scene)) {
    byId(side).classList.add("struck");
    wait(MS.afterBlow / 2).then(() => byId(side).classList.remove("struck"));
    thud();
  }
  await wait(MS.afterBlow);
}

function struck({ kind, winner, by, result }) {
  const other = { red: "blue", blue: "red" };
  if (kind === "strike") return result === "miss" ? [] : [other[by]];
  if (kind !== "exchange") return [];
  return winner ? [other[winner]] : ["red", "blue"];
}

/** Show the bout as it now stands. */
function rest(mine) {
  const { board, ending, ended_at: endedAt } = mine.bout;
  const last = board.scenes.at(-1);
  const half = board.last_roll?.dice.includes(null) && board.last_roll;
  mine.facts = board;
  drawHud(mine);
  if (half || mine.onStage !== last?.number || !last) {
    fill(byId("roll"), (half || last) && drawScene(half || last, mine.bout, { animated: false }));
    mine.onStage = half ? null : last?.number;
  }
  if (!ending) {
    mine.told = undefined;
    wake();
  } else if (mine.told !== ending.reason) {
    mine.told = ending.reason;
    fill(byId("tape"));
    bell(3);
    wake(MS.idle);
  } else if (!mine.woken && Date.now() - Date.parse(endedAt) < STALE_RESULT_MS) {
    wake(MS.idle);
  }
  mine.woken = true;
}

let fading;

function wake(forMs) {
  clearTimeout(fading);
  byId("bout").classList.remove("idle");
  if (forMs) fading = setTimeout(() => byId("bout").classList.add("idle"), forMs);
}

start(show, stopClock);
