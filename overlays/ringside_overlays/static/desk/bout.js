// One bout's card: what it waits for, the control that answers that, and the referee's rulings.

import { countdown } from "../countdown.js";
import { byId, element, redraw, SIDES } from "../dom.js";
import { send } from "./api.js";
import { awaiting, lastRollOf, rangeOf, stakesOf } from "./bout-words.js";
import { button, graveButton, onSubmit } from "./controls.js";
import { Corner, moveButtons } from "./corner.js";
import { TaleBoxes } from "./tales.js";

const CALLS = { call: "Call the round", walkout: "Ring the bell" };

const awaitsTableDice = ({ waiting, board }) => waiting?.for === "rolls" && board.dice === "table";

/** The corner of the first guest who must move or roll. A guest has no chat to answer in. */
function guestToAct({ waiting, ...bout }) {
  return waiting?.for !== "roleplay" && waiting?.sides.find((side) => bout[side].guest);
}

/** The corner of a guest whose move is a formality, so that the table's dice can be taken at once. */
function foregoneMover(bout) {
  const { waiting, board } = bout;
  const isForegone = waiting?.for === "declaration" && board.moves.length === 1;
  return isForegone && board.dice === "table" && waiting.sides.length === 1 && guestToAct(bout);
}

/** Whether nothing will happen until a referee acts. */
export const waitsForReferee = (bout) =>
  awaitsTableDice(bout) || bout.waiting?.cue === "call" || Boolean(guestToAct(bout));

/** It keeps its nodes from one bout to the next, so that focus and typed text are left alone. */
export class BoutCard {
  node = byId("bout-card").content.firstElementChild.cloneNode(true);
  parts = { bout: this.node };
  bout = null;
  #featured = false;
  #foldedFor;
  #diceShown;
  #setClock;
  #corners;

  constructor() {
    for (const part of this.node.querySelectorAll("[data-part]")) {
      this.parts[part.dataset.part] = part;
    }
    const { clock, rolls, fold, undo, step } = this.parts;
    this.#setClock = countdown(clock);
    this.#corners = SIDES.map((side) => new Corner(this.parts[side], side, this));
    this.tales = new TaleBoxes(step);
    onSubmit(rolls, ({ red, blue }) => this.#enterRolls(red, blue));
    undo.onclick = () => this.answer(`undo bout ${this.bout.id}`);
    fold.onclick = () => this.#fold(!this.node.classList.contains("folded"));
  }

  /** Send a command that answers this bout's prompt. A side bout that is over has none. */
  answer = (command) =>
    send(command, { prompt: this.bout.ending && !this.#featured ? null : this.bout.prompt });

  show(bout, { featured, several, night }) {
    const { parts } = this;
    const { id, board, waiting, status } = bout;
    this.bout = bout;
    this.#mark(featured, waitsForReferee(bout), status);
    this.#foldAsUsual(several ? "several" : bout.ending ? "over" : null);
    this.#setClock(waiting);
    const isFinish = bout.waiting?.cue === "finish";
    parts.heading.textContent = `Bout ${id} · ${isFinish ? "the finish" : `round ${board.round}`}`;
    parts.stakes.textContent = stakesOf(bout, night);
    parts["last-roll"].textContent = lastRollOf(bout);
    parts.awaiting.textContent = awaiting(bout);
    redraw(parts.tally, [bout.red, bout.blue, board.score], () => drawTally(bout));
    redraw(parts.feature, several && { id, featured, live: !bout.ending }, drawFeature);
    this.#showDice();
    this.#showNextStep();
    this.tales.show(bout);
    for (const corner of this.#corners) corner.show(bout, featured);
    const timed = Boolean(waiting?.seconds);
    redraw(parts.rulings, { id, status, called: board.called, timed }, drawRulings);
  }

  /** For a bout that ended too long ago to show. The card keeps its room, so that none moves. */
  vacate() {
    this.bout = null;
    this.#mark(false, false, "vacant");
    this.#setClock(null);
  }

  /** A lone live bout shows everything. The referee's own choice stands until that changes. */
  #foldAsUsual(reason) {
    if (reason !== this.#foldedFor) this.#fold(Boolean(reason));
    this.#foldedFor = reason;
    this.parts.fold.hidden = !reason;
  }

  #fold(folded) {
    this.node.classList.toggle("folded", folded);
    this.parts.fold.textContent = folded ? "More" : "Less";
    this.parts.fold.setAttribute("aria-expanded", !folded);
  }

  /** The parts of the featured card have ids. */
  #mark(featured, waits, status) {
    this.#featured = featured;
    this.node.classList.toggle("waits", waits);
    this.node.dataset.status = status;
    for (const [name, part] of Object.entries(this.parts)) {
      if (featured) part.id = name;
      else part.removeAttribute("id");
    }
  }

  async #enterRolls(red, blue) {
    const { id, board } = this.bout;
    const mover = this.#corners[SIDES.indexOf(foregoneMover(this.bout))];
    if (mover && !(await mover.declare(board.moves[0].action))) return false;
    return this.answer(`rolls bout ${id} ${red} ${blue}`);
  }

  #showDice() {
    const { bout, parts } = this;
    const early = Boolean(foregoneMover(bout));
    parts.step.classList.toggle("dice-early", early);
    parts.rolls.hidden = !awaitsTableDice(bout) && !early;
    for (const side of SIDES) {
      const die = parts.rolls.elements[side];
      die.placeholder = awaitsTableDice(bout) ? rangeOf(bout.waiting) : "Roll";
      die.setAttribute("aria-label", `${bout[side].name}'s die`);
    }
    // What was typed for one roll is no answer to the next, whoever entered it.
    const dice = JSON.stringify([bout.id, bout.board.last_roll, bout.board.discarded]);
    if (dice === this.#diceShown) return;
    this.#diceShown = dice;
    parts.rolls.reset();
  }

  /** Whatever but dice or a tale moves the bout on. A guest's moves are in their corner too. */
  #showNextStep() {
    const { bout, parts, answer } = this;
    const { id, board, waiting, status } = bout;
    const side = !awaitsTableDice(bout) && guestToAct(bout);
    const guest = side && bout[side];
    const main = { className: "main" };
    const draw = () => {
      if (status === "paused") return [button("Resume", () => send(`resume bout ${id}`), main)];
      if (waiting?.cue) {
        const look = waiting.cue === "call" ? main : {}; // Any other hold ends by itself.
        return [button(CALLS[waiting.cue] ?? "Move on", () => answer(`call bout ${id}`), look)];
      }
      if (!guest) return [];
      if (waiting.for === "rolls") {
        return [button(`Roll for ${guest.name}`, () => answer(`for #${guest.id} roll`), main)];
      }
      const corner = this.#corners[SIDES.indexOf(side)];
      return moveButtons(board, side, corner.declare);
    };
    parts.next.className = `buttons next ${side ? `moves ${side}` : ""}`;
    const facts = [id, status, waiting?.for, waiting?.cue, guest, guest && board.uses];
    redraw(parts.next, facts, draw);
  }
}

function drawTally(bout) {
  const [red, blue] = SIDES.map((side) => element("span", { className: side }, bout[side].name));
  const [left, right] = bout.board.score.map((n) => element("b", { className: "score" }, n));
  return [red, left, "–", right, blue];
}

function drawFeature({ id, featured, live }) {
  if (featured) return [element("b", { title: "On the main overlay" }, "★")];
  const labels = { ariaLabel: "Feature", title: "Put it on the main overlay" };
  return [live && button("☆", () => send(`feature bout ${id}`), labels)];
}

function drawRulings({ id, status, called, timed }) {
  const calling = () => send(`called ${called ? "off" : "on"} bout ${id}`);
  const live = status !== "over";
  return [
    live && button("Pause", () => send(`pause bout ${id}`), { disabled: status === "paused" }),
    live && button("+30 s", () => send(`extend bout ${id}`), { disabled: !timed }),
    live && button(called ? "Stop calling" : "Call rounds", calling),
    graveButton("Void", `Void bout ${id}? It will count for nobody.`, () => send(`void ${id}`)),
  ];
}
