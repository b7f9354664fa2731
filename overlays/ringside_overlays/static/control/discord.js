// Putting the bot on Discord, in three steps. Each ticks itself off.

import { byId, element, redraw } from "../dom.js";
import { acts, api, copy, poll, tell } from "./frame.js";

const NOTHING_SEEN = { faults: [], servers: [] };

let saved;
/** What Discord said when it was last asked: the bot's name, its invitation and its servers. */
let seen = NOTHING_SEEN;
let looks = 0;
let wasSettled;

const option = (value, words) => element("option", { value }, words);
const isOwn = (key) => key.startsWith("discord");

function show(state = saved) {
  saved = state;
  const { servers, faults, bot, invitation } = seen;
  const chosen = saved.rings.filter((ring) => ring.channel);
  const isOn = chosen.length > 0 && chosen.every((ring) => ring.is_connected);
  Object.assign(byId("failure"), { textContent: faults.join(" "), hidden: !faults.length });
  showToken(bot);
  const names = servers.map(({ name }) => name).join(", ");
  redraw(byId("servers"), names, () => [names && `It is in ${names}.`]);
  byId("inviting").hidden = !invitation;
  if (invitation) byId("invite").href = invitation;
  byId("invite").classList.toggle("main", !names);
  byId("step-invite").classList.toggle("done", Boolean(names));
  showRings();
  byId("step-channel").classList.toggle("done", isOn && !saved.changes_wait);
  byId("next").hidden = !isOn;
  showPeople();
}

function showToken(bot) {
  redraw(byId("bot"), bot, () => [bot && `Your bot is ${bot}.`]);
  byId("step-token").classList.toggle("done", Boolean(bot));
  byId("making-title").textContent = saved.has_token
    ? "Change the token"
    : "It is free, and you do it once";
  const isSettled = saved.has_token && !seen.isRefused;
  if (isSettled !== wasSettled) byId("making").open = !isSettled;
  wasSettled = isSettled;
  byId("forget").hidden = !saved.has_token || "discord_token" in saved.fixed_by;
  for (const control of byId("token").elements) lock(control, "discord_token");
}

function showRings() {
  const { servers } = seen;
  const rings = saved.rings.filter((ring) => servers.length || ring.channel);
  const drawn = [rings.map(({ key, channel }) => [key, channel]), servers];
  redraw(byId("rings"), drawn, () =>
    rings.length ? rings.map(ringField) : [element("p", { className: "hint" }, "Invite it first.")],
  );
  for (const ring of rings) {
    const line = byId(`status-${ring.key}`);
    redraw(line, statusOf(ring), (words) => [words]);
    const list = byId(`ring-${ring.key}`);
    lock(list, "discord_channel");
    line.className = saved.changes_wait ? "" : ring.trouble ? "refused" : "good";
  }
}

function statusOf({ channel, trouble, is_connected }) {
  if (!channel) return "";
  if (saved.changes_wait) return "Your change takes effect once the bout is over.";
  if (trouble) return `${trouble.replace("on the Discord page", "on this page")}.`;
  return is_connected ? "Connected." : "Connecting…";
}

function ringField({ key, channel }) {
  const isAlone = saved.rings.length === 1;
  const [platform, name] = key.split(/-(.*)/);
  const chat = platform === "twitch" ? `twitch.tv/${name}` : `#${name} on IRC`;
  const title = isAlone ? "Channel" : isOwn(key) ? "A ring of its own" : `Shared with ${chat}`;
  const hint = isOwn(key)
    ? "Its fighters and standings are its own. They stay with it if the channel moves to another ring."
    : "People in both chats fight in the same bouts.";
  const list = element("select", { id: `ring-${key}` }, ...options("channels", channel, "#"));
  savesOnChange(list, () => api("POST", "discord/channel", { ring: key, channel: list.value }));
  const field = element(
    "div",
    { className: "field" },
    element("label", { htmlFor: list.id }, title),
    list,
    element("p", { id: `status-${key}`, role: "status" }),
    !isAlone && element("p", { className: "hint" }, hint),
  );
  list.value = channel;
  return field;
}

/** Each server's channels or roles. A saved one that Discord doesn't list is kept in sight. */
function options(kind, chosen, mark) {
  const groups = seen.servers.map((server) => {
    const own = server[kind].map(({ id, name }) => option(id, mark + name));
    return element("optgroup", { label: server.name }, ...own);
  });
  const isListed = seen.servers.some((server) => server[kind].some(({ id }) => id === chosen));
  return [option("", "None"), ...(chosen && !isListed ? [option(chosen, chosen)] : []), ...groups];
}

function showPeople() {
  const { role, trust } = saved;
  byId("people").hidden = !saved.has_token;
  const drawRoles = () => options("roles", role, "");
  if (redraw(byId("role"), [role, seen.servers], drawRoles)) byId("role").value = role;
  if (!byId("trust").ariaBusy) byId("trust").checked = trust;
  lock(byId("role"), "discord_role");
  lock(byId("trust"), "discord_trust");
}

/** Where words about a control go. A checkbox's would otherwise land inside its label. */
const placeOf = (control) => control.closest("label") ?? control;

function lock(control, setting) {
  const variable = saved.fixed_by[setting];
  if (!variable || control.disabled) return;
  control.disabled = true;
  tell(placeOf(control), `Fixed by ${variable}, in the environment or a .env file.`);
}

function savesOnChange(control, save, words) {
  control.onchange = async () => {
    control.ariaBusy = "true";
    try {
      await save();
      tell(placeOf(control), words);
    } catch (error) {
      tell(placeOf(control), `That wasn't saved. ${error.message}`, true);
    }
    await refresh();
    control.ariaBusy = null;
  };
}

async function look() {
  const number = ++looks;
  const failed = ({ message }) => ({
    ...NOTHING_SEEN,
    faults: [message.replace("on the Discord page", "below")],
    isRefused: message.includes("Reset Token"),
  });
  const answer = saved.has_token ? await api("GET", "discord/servers").catch(failed) : NOTHING_SEEN;
  if (number !== looks) return;
  seen = answer;
  show();
}

const refresh = await poll("discord", show);
acts(byId("token"), async (typed) => {
  saved = await api("POST", "discord/token", typed).catch(({ message }) => {
    throw new Error(message.replace("on the Discord page", "here"));
  });
  byId("token").reset();
  await look();
  byId("making").open = false;
});
acts(byId("forget"), async () => {
  if (!confirm("Forget the token and the channel? Every record is kept.")) return;
  saved = await api("DELETE", "discord");
  await look();
});
acts(byId("copy"), () => copy(seen.invitation));
acts(byId("look"), async () => {
  await look();
  if (seen.bot && !seen.servers.length) throw new Error("It is in no server yet.");
});
const setting = (typed) => api("POST", "settings", typed);
savesOnChange(byId("role"), () => setting({ discord_role: byId("role").value }), "Saved.");
savesOnChange(
  byId("trust"),
  () => setting({ discord_trust: byId("trust").checked ? "on" : "" }),
  "Saved.",
);
addEventListener("focus", look); // The host is back from Discord, having changed something there.
look();
