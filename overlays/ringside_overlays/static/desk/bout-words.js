// What a bout's card says: what is at stake, what just happened and what is awaited.

import { captionOf, percent } from "../board.js";
import { verdictOf } from "../verdict.js";

const FOR_THE_NIGHT = "winner takes the night";

export function stakesOf(bout, night) {
  const { board, place, picks, ending } = bout;
  const stakes = [
    !ending && board.notice?.headline,
    bout.for_title && "For the belt",
    place ? `${place}${fateIn(night, bout)}` : standingOf(bout),
    !ending && oddsOf(bout),
    picks.some(Boolean) && `Picks ${picks.join("–")}`,
    board.title,
  ];
  return stakes.filter(Boolean).join(" · ");
}

function standingOf({ sparring, ranked, for_title: forTitle }) {
  if (sparring) return "Sparring, which doesn't count";
  return ranked ? !forTitle && "For the standings" : "Not for the standings";
}

function fateIn(night, { id }) {
  if (night?.decider === id) return `, ${FOR_THE_NIGHT}`;
  const stage = night?.pairings.find(({ bout }) => bout === id)?.stage;
  const twoLives = night?.format === "double";
  const fate = {
    winners: twoLives ? "loser drops down" : "loser is out",
    losers: "loser is out",
    final: !twoLives && FOR_THE_NIGHT,
    reset: FOR_THE_NIGHT,
    hill: "winner stays on",
  }[stage];
  return fate ? `, ${fate}` : "";
}

function oddsOf({ board: { odds }, red, blue }) {
  if (typeof odds !== "number") return null;
  const chance = percent(Math.max(odds, 1 - odds));
  return chance === "50%" ? "Even odds" : `${chance} ${(odds > 0.5 ? red : blue).name}`;
}

export function lastRollOf(bout) {
  const scene = bout.board.scenes.at(-1);
  if (!scene) return "No dice yet";
  const dice = scene.dice.filter((die) => die !== null).join(" v ");
  const totals = scene.parts.map(({ total }) => total);
  const sums = Number.isInteger(totals[0]) ? ` makes ${totals.join(" v ")}` : "";
  return [dice + sums, captionOf(scene, bout)].filter(Boolean).join(": ");
}

export const rangeOf = ({ faces, lowest = 1 }) => `${lowest}–${lowest + faces - 1}`;

export function awaiting(bout) {
  const { waiting, ending } = bout;
  if (ending) return `${verdictOf(bout).join(" · ")}.`;
  if (!waiting) return "Paused.";
  const who = waiting.sides.map((side) => bout[side].name).join(" and ");
  if (waiting.for === "declaration") return `To move: ${who}.`;
  if (waiting.for === "rolls") return rollWanted(bout, who);
  if (waiting.cue === "call") return "Waiting for your call.";
  if (waiting.cue === "walkout") return "The walk-out, while chat picks.";
  if (waiting.cue === "bell") return "Twitch is locking the Prediction.";
  return who ? `To tell the ${waiting.cue}: ${who}.` : "A miss.";
}

/** Which roll of which round, since an undo takes back all of a round's rolls and not the last. */
function rollWanted(bout, who) {
  const { waiting, board } = bout;
  const { purpose, attacker, faces, lowest = 1, sides } = waiting;
  const die = lowest === 1 ? `a d${faces}` : rangeOf(waiting);
  const dice = sides.length === 1 ? `${die} from ${who}` : `${die} each`;
  const again = wasJustUndone(board) ? " again" : "";
  if (purpose === "opening") return `The opening roll${again}: ${dice}.`;
  if (attacker)
    return `Round ${board.round}${again}: ${dice}, for ${bout[attacker].name}'s attack.`;
  return `Round ${board.round}${again && " again, from its first roll"}: ${dice}.`;
}

/** Throws are numbered from 0, discarded ones too, so a gap at the end is an undo. */
function wasJustUndone({ scenes, discarded, last_roll: last }) {
  return (last?.number ?? -1) + 1 < scenes.length + discarded;
}
