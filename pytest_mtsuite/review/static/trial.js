// Trying patterns while they are typed, and saving them.

import { all, ask, badge, byId, counted, element, number, sentence } from "./page.js";
import { state } from "./state.js";

const PAUSE_MS = 150;
const dialog = byId("trial-dialog");
const fields = all("textarea", dialog);
let card, saved, timer;
let latest = 0;

// The keys that were edited. They outlast the dialog until they are saved or reset.
const draftName = () => `patterns ${card.pair} ${card.id} ${card.source}`;
const typed = () => JSON.parse(localStorage[draftName()] ?? "{}");
const body = () => ({ key: card.key, patterns: typed(), author: state.author });

export function openTrial(chosen, whenSaved) {
  [card, saved] = [chosen, whenSaved];
  byId("trial-source").replaceChildren(sentence(card.source, card.pair, 0));
  draw({ fault: "" });
  dialog.showModal();
  run();
}

function expectReply() {
  clearTimeout(timer);
  byId("trial-save").disabled = true; // what is saved must have been seen
  dialog.ariaBusy = true;
  return ++latest;
}

async function run() {
  const turn = expectReply();
  const reply = await ask("trial", body()).catch((error) => ({ fault: error.message }));
  if (turn !== latest) return;
  draw(reply);
  dialog.ariaBusy = false;
}

function draw({ written, fragments = [], place = "", rows = [], fault, changed, obstacle }) {
  for (const field of fields) {
    const text = (typed()[field.name] ?? written?.[field.name] ?? []).join("\n");
    if (field.value !== text) field.value = text;
    field.readOnly = !written;
  }
  const count = (effect) => rows.filter((row) => row.effect === effect).length;
  byId("trial-summary").className = fault ? "problem" : "";
  byId("trial-summary").textContent =
    fault ??
    `These patterns settle ${counted(count("settles"), "undecided output")}, ` +
      `change ${number(count("changes"))} decided, ` +
      `and contradict ${counted(count("contradicts"), "known sentence")}.`;
  const names = fragments.map((name) => `{{${name}}}`).join(" ");
  byId("trial-hint").textContent = `One pattern on each line.${names && ` Fragments: ${names}`}`;
  byId("trial-place").textContent = place;
  byId("trial-result").hidden = !rows.length;
  byId("trial-rows").replaceChildren(...rows.map(rowView));
  byId("trial-save").disabled = !changed || Boolean(obstacle);
  drawObstacle(obstacle);
}

const drawObstacle = (text) =>
  Object.assign(byId("trial-obstacle"), { textContent: text, hidden: !text });

const rowView = (row) =>
  element(
    "tr",
    { className: row.effect },
    element("td", {}, sentence(row.sentence, card.pair, 1)),
    element("td", {}, badge(row.today), row.labelled && " known"),
    element("td", {}, badge(row.tried), ` ${row.effect}`),
  );

dialog.oninput = ({ target }) => {
  localStorage[draftName()] = JSON.stringify({ ...typed(), [target.name]: target.value.split("\n") });
  expectReply();
  timer = setTimeout(run, PAUSE_MS);
};

byId("trial-reset").onclick = () => {
  localStorage.removeItem(draftName());
  run();
};

byId("trial-save").onclick = async ({ target }) => {
  const name = draftName();
  target.disabled = true;
  try {
    const { edit } = await ask("save", body());
    localStorage.removeItem(name);
    dialog.close();
    saved(edit);
  } catch (error) {
    drawObstacle(error.message);
    target.disabled = false;
  }
};
