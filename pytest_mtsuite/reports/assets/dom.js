// Users' text enters the page through these helpers alone, and so only ever as text nodes.

const byId = (id) => document.getElementById(id);
const present = (children) => children.flat(Infinity).filter(Boolean);
const fill = (id, ...children) => byId(id).replaceChildren(...present(children));

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) node.setAttribute(name, value);
  }
  for (const child of present(children)) node.append(child);
  return node;
}

const element = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(byId("plot").namespaceURI, tag), attributes, children);

const isolated = (text) => element("bdi", {}, text);
const number = (count) => count.toLocaleString("en");
const titleOf = (path) => path.join(" › ") || "All categories";
const joined = (parts, between) => parts.flatMap((part, at) => (at ? [between, part] : [part]));
const paragraphs = (texts) => texts.map((text) => element("p", {}, text));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const toggled = (list, value) =>
  (list.includes(value) ? list.filter((each) => each !== value) : [...list, value]);

function offer(id, choices, chosen) {
  fill(id, choices.map(([value, text]) => element("option", { value }, text)));
  byId(id).value = chosen;
}
