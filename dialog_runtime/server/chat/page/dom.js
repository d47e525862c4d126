// Making elements. Text only ever becomes text nodes, never markup.

/** Makes a node's children stand for `items`, and tells whether any is new.
 * Children that are there already stay, so that they keep the focus and a screen reader reads only what is new. */
function update(parent, items, keyOf, make) {
  const old = [...parent.children];
  let hasNew = false;
  for (const item of items) {
    const index = old.findIndex((child) => child.key === keyOf(item));
    if (index < 0) parent.insertBefore(Object.assign(make(item), { key: keyOf(item) }), old[0] ?? null);
    else old.splice(0, index + 1).slice(0, -1).forEach((child) => child.remove());
    hasNew ||= index < 0;
  }
  old.forEach((child) => child.remove());
  return hasNew;
}

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function button(kind, text, onclick) {
  return Object.assign(element("button", { class: kind, type: "button" }, text), { onclick });
}

function forScreenReaders(text) {
  return element("span", { class: "spoken" }, text);
}
