// People's text reaches a page only through here, where it is always a text node.

export const SIDES = ["red", "blue"];

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.filter(Boolean));
}

const drawn = new WeakMap();

/** Redraw only when `data` has changed, so that focus and animations are left alone. */
export function redraw(node, data, draw) {
  const signature = JSON.stringify(data ?? null);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  fill(node, ...draw(data));
}

export const titled = (word) => word[0].toUpperCase() + word.slice(1);
