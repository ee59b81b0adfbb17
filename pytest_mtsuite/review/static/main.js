// Keys, buttons and fields.

import { all, byId } from "./page.js";
import { act, go, place } from "./review.js";

const KEYS = {
  p: "pass", f: "fail", s: "skip", u: "undo", x: "remove", a: "accept", n: "note", t: "trial",
  e: "spreadsheet", "/": "search", "?": "help",
  arrowup: "up", arrowdown: "down", " ": "toggle", enter: "again",
};
const FILTERS = ["pair", "category", "search"];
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
  if (event.target.matches("input:not([type=checkbox]), select")) {
    if (key === "enter" || key === "escape") backToWork();
    return;
  }
  if (event.target.matches("button, input") && [" ", "enter"].includes(key)) return;
  if (event.repeat && !key.startsWith("arrow")) return;
  if (/^[1-9]$/.test(key)) tabs[key - 1]?.click();
  else if (key in KEYS && act(KEYS[key])) event.preventDefault();
});

for (const button of all("[data-action]")) {
  button.onclick = (event) => {
    backToWork();
    if (event.detail < 2) act(button.dataset.action); // a double click is one answer
  };
}

for (const tab of tabs) {
  tab.onclick = () => {
    backToWork();
    go({ view: tab.dataset.view, start: 0 });
  };
}

for (const name of FILTERS) {
  const field = byId(name);
  let byPointer = false;
  field.onpointerdown = () => (byPointer = true);
  field.onblur = () => (byPointer = false);
  field.oninput = () => {
    go({ filter: Object.fromEntries(FILTERS.map((each) => [each, byId(each).value])), start: 0 });
    // Or the next P would choose the category Punctuation.
    if (byPointer && field.matches("select")) backToWork();
  };
}

byId("systems").onchange = (event) => go({ systems: event.target.checked });

byId("name-dialog").onsubmit = () => {
  localStorage.author = byId("author").value.trim();
  go({ author: localStorage.author });
};

backToWork();
await go({});
if (!place.author) act("name");
