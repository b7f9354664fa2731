import { byId, element, redraw } from "../dom.js";
import { keyTaken, unlockWith } from "../key.js";
import { showAnnouncer } from "./announcer.js";
import { desk, Locked, listChannels, Unavailable, view } from "./api.js";
import { showBracket, showStandings } from "./bracket.js";
import { showCalls } from "./calls.js";
import { showClub } from "./club.js";
import { onSubmit } from "./controls.js";
import { showEntrants } from "./entrants.js";
import { showHealth, showTrouble } from "./health.js";
import { showHouseRules } from "./house-rules.js";
import { showNameRequests } from "./name-requests.js";
import { showNight } from "./night.js";
import { showPaste } from "./paste.js";
import { showQueue } from "./queue.js";
import { showResults } from "./results.js";
import { showRingCount } from "./ring-count.js";
import { showRings } from "./rings.js";
import { showRoster } from "./roster.js";
import { showStart } from "./start.js";
import { showWaitingTales } from "./tales.js";

const POLL_MS = 1000;

let requested = 0;
let shown = 0;

desk.refresh = async () => {
  const number = ++requested;
  try {
    await chooseChannel();
    const latest = await view();
    if (number < shown) return; // A newer answer overtook this one.
    shown = number;
    show(latest);
  } catch (error) {
    const locked = error instanceof Locked;
    byId("unlock").hidden = !locked;
    if (locked) byId("desk").hidden = true;
    else desk.channel = "";
    if (error instanceof Unavailable) showTrouble(error.message, { mendable: true });
    else showTrouble(locked ? "Locked" : "Can't reach the bot. Is it running?");
  }
};

function show(latest) {
  const { state } = latest;
  byId("unlock").hidden = true;
  byId("desk").hidden = false;
  desk.view = latest;
  showHealth(latest);
  showCalls(latest);
  showPaste(latest);
  showRings(latest);
  showNight(latest);
  showEntrants(state.night);
  showRingCount(state.night);
  showQueue(state);
  showWaitingTales(latest.waiting_tales);
  showNameRequests(latest);
  showStart(latest);
  showBracket(state.night);
  showStandings(state.standings);
  showResults(latest);
  showRoster(latest.fighters);
  showClub(state);
  showHouseRules(latest);
  showAnnouncer(latest);
}

async function chooseChannel() {
  const picker = byId("channel");
  if (!desk.channel) {
    const channels = await listChannels();
    const wanted = new URLSearchParams(location.search).get("channel");
    redraw(picker, channels, () =>
      channels.map((key) => element("option", { selected: key === wanted }, key)),
    );
    picker.hidden = channels.length === 1;
  }
  desk.channel = picker.value;
}

async function poll() {
  if (!document.hidden) await desk.refresh();
  setTimeout(poll, POLL_MS);
}

byId("channel").onchange = ({ target }) => {
  location.search = new URLSearchParams({ channel: target.value });
};
onSubmit(byId("unlock"), async ({ key }) => {
  await unlockWith(key);
  await desk.refresh();
  return true;
});
keyTaken.then(poll);
