// How a command names someone whom the referee typed.

import { desk, send } from "./api.js";

export function named(name) {
  const wanted = name.trim().toLowerCase();
  const matches = desk.view.fighters.filter((fighter) => fighter.name.toLowerCase() === wanted);
  return matches.length === 1 ? matches[0] : null;
}

/** By number if the roster has them, else by name. */
export function reference(name) {
  const known = named(name);
  return known ? `#${known.id}` : `"${name.replaceAll(/["“”]/g, "").trim()}"`;
}

/** With no chat to look a name up in, someone new is made a guest. Null if that is refused. */
export async function references(names) {
  for (const name of desk.view.state.channel.startsWith("local-") ? names : []) {
    if (!named(name) && !(await send(`guest ${name}`))) return null;
  }
  return names.map(reference);
}
