// Trying patterns while they are typed.

import { all, ask, badge, byId, counted, element, number, prose, sentence } from "./page.js";

const PAUSE_MS = 150;
const dialog = byId("trial-dialog");
const fields = all("textarea", dialog);
let card, timer;
let latest = 0;

export function openTrial(chosen) {
  card = chosen;
  for (const field of fields) field.value = card.patterns[field.name].join("\n");
  byId("trial-source").replaceChildren(sentence(card.source, card.pair, 0));
  byId("trial-result").hidden = true;
  dialog.showModal();
  run();
}

async function run() {
  const turn = ++latest;
  const patterns = Object.fromEntries(fields.map(({ name, value }) => [name, value.split("\n")]));
  const reply = await ask("trial", { key: card.key, patterns }).catch((error) => ({ error }));
  if (turn !== latest) return;
  const summary = byId("trial-summary");
  summary.className = reply.error ? "problem" : "";
  byId("trial-result").hidden = Boolean(reply.error);
  if (reply.error) {
    summary.textContent = reply.error.message;
    return;
  }
  const count = (effect) => reply.rows.filter((row) => row.effect === effect).length;
  summary.textContent =
    `These patterns settle ${counted(count("settles"), "undecided output")}, ` +
    `change ${number(count("changes"))} decided, ` +
    `and contradict ${counted(count("contradicts"), "known sentence")}.`;
  byId("trial-rows").replaceChildren(...reply.rows.map(rowView));
  byId("trial-place").textContent = reply.place;
  byId("trial-paste").replaceChildren(...reply.paste.flatMap(pasteView));
}

const pasteView = ({ column, text }) => [
  prose("faint", column && `In the column “${column}”:`),
  element("pre", { dir: "ltr" }, text),
];

const rowView = (row) =>
  element(
    "tr",
    { className: row.effect },
    element("td", {}, sentence(row.sentence, card.pair, 1)),
    element("td", {}, badge(row.today), row.labelled && " known"),
    element("td", {}, badge(row.tried), ` ${row.effect}`),
  );

dialog.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(run, PAUSE_MS);
});
