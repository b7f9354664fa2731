// A card for each ring, and what serves them all. A card keeps its place and its size, whatever
// happens in the other rings.

import { byId, element, redraw } from "../dom.js";
import { send } from "./api.js";
import { BoutCard, waitsForReferee } from "./bout.js";
import { button } from "./controls.js";
import { isInWaves } from "./royale.js";
import { isWide, openTab, showWaitingCount } from "./tabs.js";

let cards = [];
let several = false;

byId("fill-rings").onclick = () => send("next");
byId("pause-all").onclick = () => send("pause all");
byId("resume-all").onclick = () => send("resume all");

/** While it has, "Next bout" stays in sight above the cards, which may be many. */
export const hasSeveralRings = () => several;

export function goToRing(id) {
  if (!isWide()) openTab("live");
  cardOf(id)?.node.scrollIntoView();
}

export function showRings(view) {
  const { just_finished: finished, state } = view;
  const { bouts: live, night } = state;
  const featured = isStale(state) ? null : state.bout;
  const stillLive = live.some(({ id }) => cardOf(id));
  several =
    live.length > 1 || (night?.status === "running" && night.rings > 1) || (several && stillLive);
  const typedIn = cards.filter(({ tales }) => tales.hasWords).map(({ bout }) => bout);
  const bouts = [...typedIn, ...finished, featured, ...live].filter(Boolean);
  const known = new Map(bouts.map((bout) => [bout.id, bout]));
  const shown = several ? [...live, finished[0], featured, ...typedIn] : [featured];
  const wanted = new Set(shown.filter(Boolean).map(({ id }) => id));

  const homeless = [...wanted].filter((id) => !cardOf(id)).sort((a, b) => a - b);
  if (!several) keepOnly([cardOf(featured?.id) ?? cards[0]].filter((card) => card && featured));
  else if (homeless.length && !stillLive) keepOnly(cards.filter((c) => wanted.has(c.bout?.id)));
  for (const id of homeless) {
    (cards.find((card) => !wanted.has(card.bout?.id)) ?? addCard()).bout = known.get(id);
  }
  for (const card of cards) {
    const bout = known.get(card.bout?.id);
    if (bout) card.show(bout, { featured: bout.id === featured?.id, several, night });
    else card.vacate();
  }
  showShared(view);
}

/** An earlier night's last bout would only be in tonight's way. It is still under Results. */
function isStale({ bout, night }) {
  if (!bout?.ending || !night || night.status === "over") return false;
  return isInWaves(night)
    ? Boolean(night.royale || bout.place)
    : night.status === "open" && bout.place;
}

const cardOf = (id) => cards.find(({ bout }) => bout && bout.id === id);

function addCard() {
  const card = new BoutCard();
  cards.push(card);
  byId("cards").append(card.node);
  return card;
}

function keepOnly(kept) {
  for (const card of cards.filter((card) => !kept.includes(card))) {
    card.vacate();
    card.node.remove();
  }
  cards = kept;
}

function showShared({ state: { bouts: live }, next_is_ready: nextIsReady, ...view }) {
  byId("desk").classList.toggle("several", several);
  for (const id of ["all-rings", "ring-bar"]) byId(id).hidden = !several;
  byId("fill-rings").hidden = !nextIsReady;
  byId("pause-all").disabled = !live.some(({ status }) => status === "live");
  byId("resume-all").disabled = !live.some(({ status }) => status === "paused");
  const waiting = live.filter(waitsForReferee).map(({ id }) => id);
  redraw(byId("your-turn"), waiting, drawYourTurn);
  showWaitingCount(waiting.length + view.waiting_names.length + view.waiting_tales.length);
}

function drawYourTurn(ids) {
  return [
    element("p", { className: "hint" }, ids.length ? "Your turn" : "No bout waits for you."),
    ...ids.map((id) => button(id, () => goToRing(id), { ariaLabel: `Bout ${id}` })),
  ];
}
