// The first run, in three steps. Each ticks itself off, so the page is also a check before a stream.

import { byId, element, fill, redraw } from "../dom.js";
import { credentials } from "../key.js";
import { acts, api, copy, poll, tell } from "./frame.js";

const LAYER = "layer-name=Ringside%3A%20The%20show&layer-width=1920&layer-height=1080";
const FEWEST_IN_A_ROYALE = 3;

const picker = byId("channel");
const nameBox = byId("name").elements.twitch_channels;
const link = (href, words) => element("a", { href }, words);

let channel;
let query = "";

function show(status) {
  const { channels, trouble } = status;
  Object.assign(byId("trouble"), { textContent: trouble, hidden: !trouble });
  if (!channels.length) return;
  const keys = channels.map(({ key }) => key);
  redraw(picker, keys, () => keys.map((key) => element("option", {}, key)));
  byId("which").hidden = keys.length === 1;
  channel = channels[picker.selectedIndex];
  query = keys.length === 1 ? "" : `channel=${encodeURIComponent(channel.key)}&`;
  byId("overlay").href = `/overlay/show?${query}${LAYER}`;
  byId("desk").search = query;
  byId("in-obs").hidden = !status.in_obs;
  byId("step-obs").classList.toggle("done", status.in_obs);
  showChat(status.changes_wait);
  showRehearsal(status);
  showNight();
}

function showChat(changesWait) {
  const { key, trouble, is_connecting, has_voice, on_discord } = channel;
  const [platform, name] = key.split(/-(.*)/);
  const isLocal = platform === "local";
  const isDiscords = platform === "discord";
  const chat = platform === "twitch" ? `twitch.tv/${name}` : `#${name}`;
  const place = isDiscords ? "your Discord channel" : chat + (on_discord ? " and Discord" : "");
  byId("name").hidden = isDiscords;
  byId("chat-title").textContent = isDiscords ? "Connect your chat" : "Type your channel's name";
  byId("no-stream").hidden = !isDiscords;
  const isFine = !(isLocal || trouble || is_connecting || changesWait);
  let words = isLocal ? "" : `Listening to ${place}.`;
  if (is_connecting) words = `Connecting to ${place}…`;
  if (trouble) words = `${trouble}.`;
  if (changesWait) words = "Your change takes effect once the bout is over.";
  if (byId("chat").textContent !== words) byId("chat").textContent = words;
  byId("chat").className = trouble ? "refused" : isFine ? "good" : "";
  byId("step-channel").classList.toggle("done", isFine);
  redraw(byId("chat-advice"), [platform, has_voice, trouble], () => advice(platform));
}

function advice(platform) {
  const logIn = (words) => link("/control/twitch", words);
  if (platform === "local") {
    return [
      "No login is needed. Not on Twitch? ",
      link("/control/discord", "Use Discord"),
      " or ",
      link("/control/settings", "IRC"),
      ", or skip this and run bouts at the desk.",
    ];
  }
  if (channel.trouble?.includes("Twitch page")) {
    return [Object.assign(logIn("Log in to Twitch"), { className: "button main" })];
  }
  if (channel.trouble?.includes("Discord")) {
    const page = link("/control/discord", "Open the Discord page");
    return [Object.assign(page, { className: "button main" })];
  }
  if (channel.has_voice) return [];
  const more = " adds a voice in chat, secret moves, viewers' pictures and Predictions.";
  return ["The overlay does the talking. ", logIn("Logging in"), more];
}

function showRehearsal({ rehearsal, rehearsal_failure }) {
  for (const id of ["royale", "tournament"]) byId(id).hidden = Boolean(rehearsal);
  for (const id of ["stop", "rehearsal"]) byId(id).hidden = !rehearsal;
  const shown = rehearsal ? `/overlay/show?${query}backdrop=on` : "about:blank";
  if (byId("preview").getAttribute("src") !== shown) byId("preview").src = shown;
  fill(byId("script"), ...(rehearsal ?? []).map((line) => element("li", {}, line)));
  if (rehearsal_failure) tell(byId("stop"), rehearsal_failure, true);
}

const isSigningUp = () => channel.night?.status === "open";

function showNight() {
  const { key, night, prefix, on_discord } = channel;
  let joining = `Viewers type ${prefix}play${on_discord ? ", or press Join on Discord," : ""}`;
  if (key.startsWith("discord")) joining = "People press Join on Discord";
  const isOn = night?.status === "running";
  let words = `It opens a royale for your whole chat. ${joining} to get in.`;
  if (isSigningUp()) {
    const fewest = night.format === "royale" ? FEWEST_IN_A_ROYALE : 2;
    const next = night.headcount < fewest ? `It takes ${fewest}.` : "Ring the bell when you like.";
    words = `Sign-up is open, with ${night.headcount} in. ${joining} to enter. ${next}`;
  }
  byId("night").textContent = isOn ? "You're on." : words;
  byId("go").textContent = isSigningUp() ? "Ring the bell" : "Start";
  byId("go").hidden = isOn;
  byId("step-start").classList.toggle("done", isOn || isSigningUp());
}

async function command(words) {
  const response = await fetch(`/desk/api/command?${query}`, {
    method: "POST",
    headers: credentials(),
    body: JSON.stringify({ command: words }),
  });
  if (!response.ok) throw new Error(await response.text());
  const { done, replies } = await response.json();
  if (!done) throw new Error(replies.join(" "));
}

function showName({ groups }) {
  const { value, fixed_by } = groups.Twitch.find(({ name }) => name === nameBox.name);
  nameBox.value = value;
  for (const control of byId("name").elements) control.disabled = Boolean(fixed_by);
  if (fixed_by) tell(nameBox, `Fixed by ${fixed_by}, in the environment or a .env file.`);
  if (!value) nameBox.focus();
}

const refresh = await poll("status", show);
picker.onchange = refresh;
acts(byId("name"), async (typed) => {
  await api("POST", "settings", typed);
  await refresh();
});
acts(byId("copy"), () => copy(byId("overlay").href));
for (const script of ["royale", "tournament"]) {
  acts(byId(script), async () => show(await api("POST", `rehearsal?${query}`, { script })));
}
acts(byId("stop"), async () => show(await api("DELETE", "rehearsal")));
acts(byId("go"), async () => {
  await command(isSigningUp() ? "night start" : "night open royale");
  await refresh();
});
showName(await api("GET", "settings"));
