// The reviewer's place in the queue, and all that they can do there.

import { cardView } from "./card.js";
import { GuessList } from "./guesses.js";
import { all, ask, box, byId, counted, element, given, number, prose } from "./page.js";
import { openSpreadsheet } from "./spreadsheet.js";
import { openTrial } from "./trial.js";

const NOTHING_HERE = {
  undecided: "No output is undecided.",
  guessed: "There are no guesses to check.",
  disputed: "No labels disagree.",
  stale: "No label is stale.",
};
const REMEMBERED_STEPS = 500;
const GLANCE_MS = 200; // a key that comes sooner is no reaction to what has appeared
const WARNING_MS = 5000;

const main = byId("main");
const steps = JSON.parse(sessionStorage.steps ?? "[]");
let screen = { counts: {}, cards: [] };
let guesses = null;
let pending = Promise.resolve();
let waiting = 0;
let tooEarly = { keys: 0, at: 0 };

export let place = {
  view: given.view,
  filter: { pair: "", category: "", search: "" },
  start: 0,
  author: given.author || (localStorage.author ?? ""),
  systems: given.systems,
};

// Runs after all earlier work. Nothing can be answered until the page has caught up.
function inTurn(work) {
  waiting += 1;
  main.ariaBusy = true;
  pending = pending.then(async () => {
    try {
      await work();
      byId("problem").hidden = true;
    } catch (error) {
      Object.assign(byId("problem"), { textContent: error.message, hidden: false });
      say("");
    }
    sessionStorage.steps = JSON.stringify(steps.slice(-REMEMBERED_STEPS));
    waiting -= 1;
    offerActions();
    guesses?.fit();
    main.ariaBusy = waiting > 0;
  });
  return pending;
}

export const go = (changes) => inTurn(() => show(changes));
const say = (text) => (byId("status").textContent = text);

async function show(changes) {
  const next = { ...place, ...changes };
  screen = await ask("screen", next);
  place = next;
  const { cards, counts, ahead } = screen;
  for (const tab of all("[data-view]")) {
    tab.ariaCurrent = tab.dataset.view === place.view;
    tab.lastChild.textContent = number(counts[tab.dataset.view]);
    tab.classList.toggle("none", !counts[tab.dataset.view]);
  }
  for (const [name, value] of Object.entries(place.filter)) {
    if (byId(name) !== document.activeElement) byId(name).value = value;
  }
  byId("systems").checked = place.systems;
  byId("who").textContent = place.author || "Name";
  byId("progress").textContent = `${number(ahead)} to go`;
  byId("note").value = "";
  guesses = place.view === "guessed" && cards.length ? new GuessList(cards) : null;
  if (guesses) guesses.showIn(main);
  else main.replaceChildren(cards.length ? cardView(cards[0]) : ending());
  main.scrollTop = 0;
}

function ending() {
  const left = screen.counts[place.view];
  const filtered = Object.values(place.filter).some(Boolean);
  const title = filtered ? "Nothing here matches the filters." : NOTHING_HERE[place.view];
  return box(
    "ending",
    element("h2", {}, left ? "You have reached the end." : (title ?? "There is nothing here.")),
    prose("faint", left ? `This view still has ${counted(left, "output")}.` : "All is saved."),
    left && element("button", { onclick: () => go({ start: 0 }) }, "Start again (Enter)"),
  );
}

const shownCards = () => guesses?.rows.map((row) => row.card) ?? screen.cards;

async function advance(words, answers = []) {
  const { view, filter, start } = place;
  const { edit } = answers.length ? await ask("answer", { author: place.author, answers }) : {};
  steps.push({ edit, words, place: { view, filter, start } });
  say(edit ? `Saved: ${words}.` : "Skipped.");
  await show({ start: shownCards().at(-1).position + 1 });
  await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
}

function answer(verdict) {
  const [{ key, id, labels }] = screen.cards;
  const seen = labels.map((label) => label.author);
  const words = verdict === "remove" ? `removal of a label of ${id}` : `${verdict} for ${id}`;
  return advance(words, [{ key, verdict, seen, note: byId("note").value }]);
}

async function undo() {
  const step = steps.pop();
  try {
    if (step.edit) await ask("undo", { edit: step.edit });
  } catch (error) {
    if (error.status !== 410) steps.push(step);
    throw error;
  }
  say(`Undone: ${step.words}.`);
  await show(step.place);
}

function accept() {
  const answers = guesses.answers();
  return advance(counted(answers.length, "label"), answers);
}

function imported(edit) {
  const { view, filter, start } = place;
  if (edit) steps.push({ edit, words: "the import", place: { view, filter, start } });
  return go({});
}

const hasCard = () => screen.cards.length > 0;
const judging = (verdict) => () =>
  guesses ? guesses.correct(verdict) : inTurn(() => answer(verdict));

// For each action: when it is possible, and what it does.
const ACTIONS = {
  pass: [hasCard, judging("pass")],
  fail: [hasCard, judging("fail")],
  skip: [hasCard, () => inTurn(() => advance("a skip"))],
  undo: [() => steps.length > 0, () => inTurn(undo)],
  remove: [() => !guesses && screen.cards[0]?.removable, () => inTurn(() => answer("remove"))],
  accept: [() => guesses, () => inTurn(accept)],
  up: [() => guesses, () => guesses.move(-1)],
  down: [() => guesses, () => guesses.move(1)],
  toggle: [() => guesses, () => guesses.toggle()],
  again: [() => !hasCard(), () => go({ start: 0 })],
  note: [() => hasCard() && !guesses, () => byId("note").focus()],
  trial: [() => hasCard() && given.ownProject, () => openTrial(guesses?.current.card ?? screen.cards[0])],
  search: [() => true, () => byId("search").select()],
  help: [() => true, () => byId("help-dialog").showModal()],
  spreadsheet: [() => true, () => openSpreadsheet(place, screen.counts[place.view], imported)],
  name: [() => given.ownProject, askName],
};
const STORING = ["pass", "fail", "remove", "accept"];
const ANY_TIME = ["note", "search", "help"];

function askName() {
  byId("author").value = place.author;
  byId("name-dialog").showModal();
}

// The warning outlasts the next few answers, or a quick reviewer would never see it.
function warnOfEarlyKeys(keys) {
  tooEarly = { keys, at: Date.now() };
  byId("too-early").hidden = !keys;
  byId("too-early").textContent =
    `${counted(keys, "key")} came before the page was ready, and did nothing. ` +
    "No output was passed over. If you answered ahead, check your last answers with U.";
}

// A key that is pressed while the next output is on its way is refused: it would label unseen.
export function act(name) {
  const [possible, action] = ACTIONS[name];
  if (waiting && !ANY_TIME.includes(name)) {
    warnOfEarlyKeys(tooEarly.keys + 1);
    return true;
  }
  if (!possible()) return false;
  if (Date.now() - tooEarly.at > WARNING_MS) warnOfEarlyKeys(0);
  if (STORING.includes(name) && !place.author) askName();
  else action();
  return true;
}

function offerActions() {
  for (const button of all("#actions button")) {
    const name = button.dataset.action;
    button.disabled = !ACTIONS[name][0]();
    button.hidden = button.disabled && ["remove", "accept", "trial"].includes(name);
  }
  byId("note").hidden = !ACTIONS.note[0]();
}

addEventListener("resize", () => guesses?.fit());
