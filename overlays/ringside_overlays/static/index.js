import { byId, element, fill } from "./dom.js";

const FOR_OBS = { "layer-name": "Ringside fight", "layer-width": 1920, "layer-height": 1080 };

function link(path, channel, extra = {}) {
  const address = new URL(`${path}?${new URLSearchParams({ channel })}`, location.href);
  const href = `${path}?${new URLSearchParams({ channel, ...extra })}`;
  return element("a", { href }, address.href);
}

function card(channel) {
  return element(
    "section",
    { className: "card" },
    element("h2", {}, channel),
    element("p", {}, "Fight overlay: ", link("/overlay/fight", channel, FOR_OBS)),
    element("p", {}, "Standings, as JSON: ", link("/standings.json", channel)),
  );
}

const { channels } = await (await fetch("/channels.json")).json();
fill(byId("channels"), ...channels.map(card));
