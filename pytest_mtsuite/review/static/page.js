// Users' text enters the page through `element` alone, and so only ever as text nodes.

export const byId = (id) => document.getElementById(id);
export const given = JSON.parse(byId("start").textContent);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const number = (count) => count.toLocaleString("en");
export const counted = (count, noun, plural = `${noun}s`) =>
  `${number(count)} ${count === 1 ? noun : plural}`;

export function element(tag, attributes, ...children) {
  const node = Object.assign(document.createElement(tag), attributes);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

export const box = (className, ...children) => element("div", { className }, ...children);
export const isolated = (text) => element("bdi", {}, text);
export const prose = (className, text) => text && element("p", { className, dir: "auto" }, text);

const SIGNS = { pass: "✓", fail: "✗" };
export const badge = (verdict) =>
  element("span", { className: `badge ${verdict}` }, `${SIGNS[verdict] ?? "?"} ${verdict}`);

// An Arabic sentence may well start with a Latin name, so its language decides before its letters.
function direction(language) {
  try {
    const locale = new Intl.Locale(language);
    return (locale.getTextInfo?.() ?? locale.textInfo).direction === "rtl" ? "rtl" : "auto";
  } catch {
    return "auto";
  }
}

// A mark leaves out the spaces at its ends, unless a space is all that it has.
function marked([text, kind]) {
  if (!kind) return text;
  const [, before, core, after] = text.match(/^( ?)([^ ].*?)( ?)$/s) ?? ["", "", text, ""];
  return [before, element("mark", { className: kind }, core), after];
}

// Plain or marked text in the source's language (side 0) or in the target's (side 1).
export function sentence(text, pair, side, className = "") {
  const lang = pair.split("-")[side].replaceAll("_", "-");
  const stretches = typeof text === "string" ? [[text, ""]] : text;
  return element(
    "p",
    { lang, dir: direction(lang), className: `sentence ${className}` },
    stretches.flatMap(marked),
  );
}

export async function request(route, body) {
  const json = () => new Blob([JSON.stringify(body)], { type: "application/json" });
  const options = {
    method: "POST",
    headers: { "X-CSRFToken": given.csrfToken },
    body: body instanceof FormData ? body : json(),
  };
  const response = await fetch(`api/${route}`, options).catch(() => {
    throw new Error("The review app has stopped. Earlier answers are safe. Start it, and try again.");
  });
  if (!response.ok || response.redirected) {
    // A host answers with pages of its own, as when a login has expired.
    const { error = "The server refused this. Reload the page; your work is kept." } =
      await response.json().catch(() => ({}));
    throw Object.assign(new Error(error), { status: response.status });
  }
  return response;
}

export const ask = async (route, body) => (await request(route, body)).json();
