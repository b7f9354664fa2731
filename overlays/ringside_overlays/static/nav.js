// The navigation on every page of the control room. It shows what this browser's key can reach.

import { element, fill } from "./dom.js";
import { credentials, holder, keyTaken } from "./key.js";

const PAGES = [
  { title: "Start", path: "/control", hosts: true },
  { title: "Desk", path: "/desk" },
  { title: "Overlays", path: "/" },
  { title: "Results", path: "/results" },
  { title: "Rules", path: "/control/rules", hosts: true },
  { title: "Club", path: "/control/club", hosts: true },
  { title: "Data", path: "/control/data", hosts: true },
  { title: "Referees", path: "/control/referees", hosts: true },
  { title: "Twitch", path: "/control/twitch", hosts: true },
  { title: "Discord", path: "/control/discord", hosts: true },
  { title: "Settings", path: "/control/settings", hosts: true },
  { title: "Health", path: "/control/health", hosts: true },
];

const CHECK_MS = 5000;

const bar = element("nav", { id: "control-nav", ariaLabel: "Ringside", hidden: true });
const notice = element("p", { id: "key-notice", hidden: true });
notice.setAttribute("role", "alert");
document.body.prepend(bar, notice);

function link({ title, path }) {
  const here = location.pathname.replace(/^\/results.*/, "/results").replace(/(.)\/$/, "$1");
  const channel = new URLSearchParams(location.search).get("channel");
  const href = channel ? `${path}?${new URLSearchParams({ channel })}` : path;
  return element("a", { href, ariaCurrent: here === path ? "page" : null }, title);
}

async function draw() {
  const who = await holder();
  bar.hidden = !who;
  if (!who) return;
  const pages = PAGES.filter((page) => who.is_host || !page.hosts);
  fill(bar, ...pages.map(link), !who.is_host && element("span", {}, who.name));
}

/** Point the host to the Health page, from whichever page they are on. */
async function flagTrouble() {
  const health = bar.querySelector('[href^="/control/health"]');
  if (!health || document.hidden) return;
  const response = await fetch("/control/api/status", { headers: credentials() }).catch(() => null);
  const status = response?.ok && (await response.json());
  const isWell = status && !status.trouble && !status.channels.some(({ trouble }) => trouble);
  health.classList.toggle("trouble", !isWell);
}

setInterval(flagTrouble, CHECK_MS);
addEventListener("key", ({ detail: { refusal } }) => {
  Object.assign(notice, { textContent: refusal ?? "", hidden: !refusal });
  draw();
});
keyTaken.then(draw);
