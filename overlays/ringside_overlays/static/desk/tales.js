// Boxes for a fighter's injury or finish. One that has words in it outlasts its hold, since the bot
// still takes them, and goes only when they are sent or cleared. Also role-play from Discord, which
// waits for a referee.

import { byId, element } from "../dom.js";
import { send } from "./api.js";
import { button, onSubmit, showRows } from "./controls.js";

export function showWaitingTales(tales) {
  byId("tale-requests").hidden = tales.length === 0;
  showRows(byId("waiting-tales"), tales, drawWaitingTale);
}

function drawWaitingTale({ code, heading, text }) {
  return element(
    "div",
    {},
    element("p", { className: "hint" }, heading),
    element("p", { className: "waiting-words" }, text),
    element(
      "div",
      { className: "buttons" },
      button("Approve", () => send(`approve words ${code}`), { className: "main" }),
      button("Refuse", () => send(`refuse words ${code}`), { className: "grave" }),
    ),
  );
}

export class TaleBoxes {
  #home;
  #boxes = new Map();
  #due;

  constructor(home) {
    this.#home = home;
  }

  get hasWords() {
    return [...this.#boxes.values()].some((box) => box.elements.words.value);
  }

  show({ id, waiting, ...bout }) {
    const teller = waiting?.for === "roleplay" && bout[waiting.sides[0]];
    this.#due = teller && `${id} ${teller.id} ${waiting.cue}`;
    if (teller && !this.#boxes.has(this.#due)) this.#add(teller, waiting.cue);
    this.#tidy();
  }

  #add({ id, name }, kind) {
    const label = `${name}'s ${kind}`;
    const input = element("input", { name: "words", placeholder: label, required: true });
    Object.assign(input, { ariaLabel: label, autocomplete: "off", maxLength: 500 });
    const box = element("form", { className: "row telling" }, input, element("button", {}, "Tell"));
    input.onblur = () => this.#tidy();
    onSubmit(box, async ({ words }) => {
      if (!(await send(`for #${id} ${kind} ${words}`))) return;
      input.value = "";
      input.blur();
      this.#tidy();
    });
    this.#boxes.set(this.#due, box);
    this.#home.prepend(box);
  }

  #tidy() {
    for (const [key, box] of this.#boxes) {
      const { words } = box.elements;
      box.classList.toggle("late", key !== this.#due);
      if (key === this.#due || words.value || words === document.activeElement) continue;
      this.#boxes.delete(key);
      box.remove();
    }
  }
}
