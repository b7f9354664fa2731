// The form that starts a bout.

import { byId, element, redraw, SIDES } from "../dom.js";
import { send } from "./api.js";
import { named, onSubmit, reference } from "./controls.js";

// Each group of rule words, by its first word: the label, and what choosing none of them means.
const GROUPS = {
  stamina: ["Scoring", "First to three"],
  noref: ["Declarations", "Secret"],
  draws: ["If level", "Sudden death"],
  5: ["Rounds"],
  d20: ["Die"],
  selfroll: ["Dice", "The bot rolls"],
  called: ["Pace", "Rounds run on"],
};
const WORDS = {
  stamina: "Stamina",
  noref: "In turn, Initiative last",
  "noref-first": "In turn, Initiative first",
  draws: "A draw",
  selfroll: "Fighters roll",
  table: "I enter the rolls",
  called: "I call each round",
};

const form = byId("start");
let latest;

onSubmit(form, async ({ red, blue, ...choices }) => {
  // With no chat to look a name up in, someone new can only be a guest.
  for (const name of latest.state.channel.startsWith("local-") ? [red, blue] : []) {
    if (!named(name, latest.fighters) && !(await send(`guest ${name}`))) return;
  }
  const corners = [red, blue].map((name) => reference(name, latest.fighters));
  if (!(await send(["bout", ...corners, ...Object.values(choices)].join(" ")))) return;
  for (const side of SIDES) form.elements[side].value = ""; // The rules stay for the next bout.
  scrollTo(0, 0);
});

export function showStart(view) {
  latest = view;
  form.hidden = Boolean(view.state.bout) && view.state.bout.status !== "over";
  redraw(byId("rule-choices"), view.house.rules, (rules) => drawChoices(rules.split(" ")));
}

function drawChoices(words) {
  const system = latest.systems.find(({ name }) => words.includes(name));
  const options = latest.systems.map(({ name, title }) => [name, title]);
  const systemChoice = choice("System", "system", options, words);
  systemChoice.onchange = () => {
    const chosen = [...form.querySelectorAll("select")].map((select) => select.value);
    byId("rule-choices").replaceChildren(...drawChoices(chosen));
  };
  const groups = [...system.options, ...latest.ring_options].map((group) => {
    const [label, none] = GROUPS[group[0]] ?? [group.join(" or "), "No"];
    const choices = group.map((word) => [word, WORDS[word] ?? word]);
    return choice(label, `word-${group[0]}`, none ? [["", none], ...choices] : choices, words);
  });
  return [systemChoice, ...groups];
}

function choice(label, name, options, chosen) {
  const nodes = options.map(([value, text]) =>
    element("option", { value, selected: Boolean(value) && chosen.includes(value) }, text),
  );
  return element("label", {}, label, element("select", { name }, ...nodes));
}
