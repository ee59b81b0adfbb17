// Keys, buttons and fields.

import { all, byId } from "./page.js";
import { act, go, redraw, writeNote } from "./review.js";
import { FILTERS, placeInAddress, rename, state } from "./state.js";

const KEYS = {
  p: "pass", f: "fail", s: "skip", b: "previous", u: "undo", x: "remove", d: "dismiss", a: "accept",
  n: "note", l: "layout", t: "trial", e: "spreadsheet", "/": "search", "?": "help",
  arrowup: "up", arrowdown: "down", " ": "toggle", enter: "enter",
};
const TOP = { start: 0, row: 0 };
const tabs = all("[data-view]");
const backToWork = () => byId("main").focus();

// With an Arabic or Cyrillic layout, a key counts for the Latin letter in its place.
function keyOf({ key, code }) {
  if (code.startsWith("Digit") && !(key in KEYS)) return code.at(-1);
  return (code.startsWith("Key") && !/^[ -~]$/.test(key) ? code.at(-1) : key).toLowerCase();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (document.querySelector("dialog[open]")) return;
  const key = keyOf(event);
  if (event.target.matches("select") && /^\S$/.test(key)) {
    event.preventDefault(); // or P would choose the category Punctuation
    backToWork();
  } else if (event.target.matches("input:not([type=checkbox]), select")) {
    if (key === "enter" || key === "escape") backToWork();
    return;
  }
  if (event.target.matches("a, button, input") && [" ", "enter"].includes(key)) return;
  if (event.repeat && !key.startsWith("arrow")) return;
  if (/^[1-9]$/.test(key)) tabs[key - 1]?.click();
  else if (key in KEYS && act(KEYS[key])) event.preventDefault();
});

for (const button of all("[data-action]")) {
  button.onclick = () => {
    backToWork();
    act(button.dataset.action);
  };
}

for (const tab of tabs) {
  tab.onclick = () => {
    backToWork();
    go({ view: tab.dataset.view, layout: "", ...TOP }, true);
  };
}

for (const name of FILTERS) {
  const field = byId(name);
  let byPointer = false;
  field.onpointerdown = () => (byPointer = true);
  field.onblur = () => (byPointer = false);
  field.oninput = () => {
    // Back takes back a whole search, not its last letter.
    go({ [name]: field.value, ...TOP }, name !== "search" || !state.place.search);
    if (byPointer && field.matches("select")) backToWork();
  };
}

byId("systems").onchange = (event) => {
  go({ systems: event.target.checked });
  backToWork();
};
byId("note").oninput = (event) => writeNote(event.target.value);
byId("name-dialog").onsubmit = () => {
  rename(byId("author").value.trim());
  go({});
};
addEventListener("popstate", () => go(placeInAddress()));
addEventListener("resize", redraw);

backToWork();
await go({});
if (!state.author) act("name");
