// The box for chat that is copied from the game. It may hold tells, so it is never put on the page.

import { byId, element, fill } from "../dom.js";
import { desk, sendPaste } from "./api.js";
import { button, onSubmit } from "./controls.js";
import { isWide, openTab } from "./tabs.js";

const REMEMBERED_AS = "ringside-desk-log";
const TELL = /^.{0,80} >> /m;
const TYPED = "Copy lines in the game's chat window, and paste them here. Typing does nothing.";

const [panel, box, outcome, owner] = ["paste", "paste-box", "paste-report", "paste-owner"].map(
  byId,
);

let inLine = Promise.resolve();
/** The prompts that were open after the last paste. Once they pass, so has what it awaited. */
let promptsThen = null;

const myLog = () => JSON.parse(localStorage.getItem(REMEMBERED_AS)) ?? {};
const promptsIn = ({ state }) => JSON.stringify(state.bouts.map(({ prompt }) => prompt));

addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  const field = event.target.closest?.("input, textarea");
  if (panel.hidden || (field && field !== box && !TELL.test(text))) return;
  event.preventDefault();
  if (!isWide()) openTab("live");
  read(text);
});

// A phone's keyboard, and dragging, bring text with no paste event.
box.oninput = () => {
  const text = box.value;
  box.value = "";
  if (text.length > 1) read(text);
  else fill(outcome, lines("warning", [TYPED]));
};

onSubmit(owner, ({ you, language }) => {
  keep({ you: you.trim(), language: language || null });
  owner.parentNode.open = false;
});
owner.parentNode.ontoggle = () => {
  const { you, language } = myLog();
  owner.elements.you.value = you ?? "";
  owner.elements.language.value = language ?? "";
};

export function showPaste(view) {
  const { bouts, night } = view.state;
  const tonight = night?.status === "running" && night;
  const hasTable = [tonight, ...bouts].some((each) => /\btable\b/.test(each?.rules));
  const hasGuests = bouts.some(({ red, blue }) => red.guest || blue.guest);
  panel.hidden = !(hasTable || hasGuests || (tonight && !panel.hidden));
  if (panel.hidden) fill(outcome);
  if (promptsThen !== promptsIn(view)) outcome.querySelector(".awaited")?.classList.add("past");
}

function keep(facts) {
  localStorage.setItem(REMEMBERED_AS, JSON.stringify({ ...myLog(), ...facts }));
}

/** Pastes go one at a time, so that they are read in the order that they were made. */
function read(text, answer = {}) {
  inLine = inLine.then(async () => {
    panel.classList.add("busy");
    const { report, replies } = await sendPaste({ text, ...myLog(), ...answer });
    await desk.refresh();
    promptsThen = promptsIn(desk.view);
    panel.classList.remove("busy");
    fill(outcome, ...(report ? drawReport(report, text) : [lines("warning", replies)]));
    panel.scrollIntoView({ block: "nearest" });
  });
}

function drawReport({ took, warnings, awaited, passed, question, number }, text) {
  return [
    lines("warning", warnings),
    lines("took", took, "Took"),
    lines("awaited", awaited, "Still awaited"),
    passed.length && element("p", { className: "hint" }, passed.join(" ")),
    question && drawQuestion(question, text, number),
  ];
}

function lines(className, texts, heading) {
  if (!texts.length) return null;
  const items = element("ul", {}, ...texts.map((text) => element("li", {}, text)));
  return element("div", { className }, heading && element("h3", {}, heading), items);
}

function drawQuestion({ about, text: asked, choices }, text, after) {
  const isOfLines = about === "new" || about === "again";
  const answer = (facts, more) => {
    keep(facts);
    fill(outcome);
    read(text, more);
  };
  const from = (place) => ({ new: choices.slice(place).map(({ value }) => value), after });
  const buttons = choices.map(({ label, value }, place) =>
    button(label, () => (isOfLines ? answer({}, from(place)) : answer({ [about]: value }))),
  );
  if (about === "new") buttons.push(button("None is new", () => answer({}, from(choices.length))));
  const list = element("div", { className: `choices ${isOfLines ? "lines" : ""}` }, ...buttons);
  if (about !== "again")
    return element("div", { className: "asks" }, element("p", {}, asked), list);
  return element("details", { className: "fold" }, element("summary", {}, asked), list);
}
