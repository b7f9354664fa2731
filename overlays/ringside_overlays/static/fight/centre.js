// The lower third: the roll, and any headline.

import { element, SIDES, titled } from "../dom.js";
import { verdictOf } from "../verdict.js";

const LONG_HEADLINE = 20;

export function bannerOf(bout, undone) {
  const banner = (mood, headline, detail) => ({ mood, headline, detail });
  const { ending, board, waiting } = bout;
  if (ending) {
    const knockout =
      ending.reason === "decision" && board.scoring !== "wins" && bout[ending.winner];
    return banner(knockout ? "knockout" : ending.reason, ...verdictOf(bout));
  }
  if (undone) return banner("undo", "Taken back", "The referee undoes the round");
  if (bout.status === "paused") return banner("paused", "Paused", "The clock is stopped");
  if (waiting?.cue === "finish") {
    return banner("finish", "Knockout round", `${bout[waiting.sides[0]].name} has the last word`);
  }
  return board.sudden_death ? banner("sudden", "Sudden death", "The next clear round wins") : null;
}

export function drawBanner(banner) {
  if (!banner) return [];
  const { mood, headline, detail } = banner;
  const words = element(
    "div",
    {},
    element("h1", { className: headline.length > LONG_HEADLINE ? "long" : "" }, headline),
    element("p", {}, detail),
  );
  return [element("div", { className: `headline ${mood}` }, element("i"), words)];
}

export function drawScene(scene, bout, { animated }) {
  const [red, blue] = SIDES.map((side, index) => {
    const face = element("span", {}, scene.dice[index] ?? "?");
    return element(
      "div",
      { className: `throw ${side}` },
      scene.totals ? move(scene, index) : role(scene, side),
      element("span", { className: `die d${scene.faces}` }, face),
      scene.totals &&
        element(
          "b",
          { className: `total ${scene.winner === side ? "won" : ""}` },
          scene.totals[index],
        ),
    );
  });
  const blow = caption(scene, bout);
  const className = `scene ${animated ? "playing" : ""}`;
  const verdict = blow && element("p", { className: `blow clipped ${scene.result ?? ""}` }, blow);
  return element("div", { className }, red, blue, verdict);
}

function move({ actions, dice, bonus, totals }, index) {
  const modifier = totals[index] - dice[index] - bonus[index];
  return element(
    "span",
    { className: "move" },
    element("span", { className: "card" }, `${titled(actions[index])} +${modifier}`),
    bonus[index] > 0 && element("span", { className: "bonus" }, `Advantage +${bonus[index]}`),
  );
}

function role({ by }, side) {
  const card = by && element("span", { className: "card" }, by === side ? "Attacks" : "Guards");
  return element("span", { className: "move" }, card);
}

function caption({ kind, winner, holder, by, result, damage, totals }, bout) {
  if (!kind) return "One die to come";
  if (kind === "rollagain") return "Tied: roll again";
  if (kind === "opening") return `${bout[holder].name} has Initiative`;
  if (kind === "point") return `Point to ${bout[winner].name}`;
  if (kind === "strike") {
    return result === "miss"
      ? "A miss"
      : `${bout[by === "red" ? "blue" : "red"].name} is ${result}`;
  }
  if (!totals) return winner && `Round to ${bout[winner].name}`;
  const dealt = damage && Math.max(...damage);
  if (!winner) return dealt ? "A tie: chip damage" : "A tie";
  return dealt ? `${bout[winner].name} deals ${dealt}` : `Round to ${bout[winner].name}`;
}
