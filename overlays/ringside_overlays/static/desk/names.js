// How a command names someone whom the referee typed, and how the desk names them back.

import { desk } from "./api.js";

export const hasNoChat = () => desk.view.state.channel.startsWith("local-");

export const bare = (name) => name.replaceAll(/["“”]/g, "").trim();
const isSame = (one, other) => one?.toLowerCase() === other.toLowerCase();

/** The one fighter whose ring name that is, or else whose account. "@" means the account. */
export function named(typed, fighters = desk.view.fighters) {
  const name = bare(typed);
  const byName = fighters.filter((fighter) => isSame(fighter.name, name));
  const byAccount = fighters.filter(({ account }) => isSame(account, name.replace(/^@/, "")));
  const onDiscord = fighters.filter(({ discord }) => isSame(discord, name));
  const matches = [byName, byAccount].find((some) => some.length) ?? onDiscord;
  return matches.length === 1 ? matches[0] : null;
}

/** By number if the roster has them, else by name. */
export function reference(name) {
  const known = named(name);
  return known ? `#${known.id}` : `"${bare(name)}"`;
}

/** The options for `send`. With no chat to look a name up in, someone new is made a guest. */
export const mayBeNew = (...names) => ({ guests: hasNoChat() ? names.map(bare) : [] });

export function accountOf({ account, discord, guest }) {
  const accounts = [account && `@${account}`, discord && `${discord} on Discord`];
  return accounts.filter(Boolean).join(", ") || (guest ? "guest" : "");
}
