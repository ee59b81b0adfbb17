// All that a reviewer can do. Each action changes the state, which is then drawn.

import { choices, draw, drawFilters, drawNotices } from "./drawing.js";
import { ask, byId, counted, given } from "./page.js";
import { guessedVerdict } from "./rows.js";
import { openSpreadsheet } from "./spreadsheet.js";
import {
  amendDraft, amongGuesses, chosenCard, chosenFinding, draftOf, dropDraft, isList, moveTo, noteOn,
  query, setSteps, shownCards, state, steps,
} from "./state.js";
import { openTrial } from "./trial.js";

const GLANCE_MS = 200; // a key that comes sooner is no reaction to what has appeared
const WARNING_MS = 5000;

const main = byId("main");
let pending = Promise.resolve();
let warnedAt = 0;

export const redraw = () => draw(act, (name) => Boolean(ACTIONS[name][0]()));
const glance = () => new Promise((resolve) => setTimeout(resolve, GLANCE_MS));

// Runs after all earlier work. Nothing can be answered until the page has caught up.
function inTurn(work) {
  state.waiting += 1;
  drawNotices();
  pending = pending.then(async () => {
    try {
      await work();
    } catch (error) {
      Object.assign(state, { problem: error.message, status: "" });
      drawFilters();
      redraw();
    }
    state.waiting -= 1;
    drawNotices();
  });
  return pending;
}

async function show(changes, asNewPage) {
  const place = { ...state.place, ...changes };
  for (const name of ["category", "phenomenon"]) {
    if (!choices(place, name).includes(place[name])) place[name] = "";
  }
  const screen = await ask("screen", query(place));
  const hasMoved = screen.cards[0]?.key !== state.screen.cards[0]?.key;
  Object.assign(state, { screen, fitting: Infinity, problem: "" });
  moveTo(place, asNewPage);
  if (hasMoved) {
    const wanted = (each) => each.found && each.dismissed === (place.view === "dismissed");
    state.finding = Math.max(0, screen.cards[0]?.findings.findIndex(wanted) ?? 0);
    main.scrollTop = 0;
  }
  takeEarlyNote();
  drawFilters();
  redraw();
  reveal();
}

export const go = (changes, asNewPage = false) => inTurn(() => show(changes, asNewPage));

function reveal() {
  for (const selector of ["nav [aria-current=true]", ".rows [aria-current=true]"]) {
    document.querySelector(selector)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

export function writeNote(note) {
  if (state.nextNote !== null) state.nextNote = note;
  else amendDraft(chosenCard(), { note });
}

function takeEarlyNote() {
  const [card, early] = [chosenCard(), state.nextNote];
  if (card && early) amendDraft(card, { note: `${noteOn(card)} ${early}`.trimStart() });
  state.nextNote = null;
}

function remember(edit, words, drafts = []) {
  setSteps([...steps(), { edit, words, place: state.place, drafts }]);
  state.status = edit ? `Saved: ${words}.` : "Skipped.";
}

const nextScreen = () => ({ start: shownCards().at(-1).position + 1, row: 0 });
const nextOutput = () => (isList() ? { row: chosenCard().position + 1 } : nextScreen());

// Stores the answers, each with its card, and goes on to `next`.
function advance(words, answers, next) {
  const cards = answers.map(([card]) => card);
  const drafts = cards.map((card) => [{ key: card.key }, draftOf(card)]);
  const sent = answers.map(([{ key }, answer]) => ({ key, ...answer }));
  state.nextNote = byId("note").value = "";
  inTurn(async () => {
    try {
      const { edit } = sent.length ? await ask("answer", { author: state.author, answers: sent }) : {};
      cards.forEach(dropDraft);
      remember(edit, words, drafts);
      await show(next);
    } finally {
      takeEarlyNote();
    }
    await glance();
  });
}

const stamps = ({ labels }) => labels.map((label) => label.stamp);
const verdictOn = (card, verdict) => ({ verdict, note: noteOn(card), seen: stamps(card) });

function judge(verdict) {
  const card = chosenCard();
  if (amongGuesses()) {
    amendDraft(card, { verdict, leftOut: false });
    return move(1);
  }
  advance(`${verdict} for ${card.id}`, [[card, verdictOn(card, verdict)]], nextOutput());
}

function remove() {
  const card = chosenCard();
  advance(`removal of a label of ${card.id}`, [[card, { verdict: "remove" }]], nextOutput());
}

function accept() {
  const answers = shownCards()
    .filter((card) => !draftOf(card).leftOut)
    .map((card) => [
      card,
      { ...verdictOn(card, guessedVerdict(card)), guessed: !draftOf(card).verdict },
    ]);
  advance(counted(answers.length, "label"), answers, nextScreen());
}

// The card stays as long as it belongs to the view: it may have more findings, or need a verdict.
function dismiss(index = state.finding) {
  const card = chosenCard();
  const finding = card.findings[index];
  const [verdict, what] = finding.dismissed ? ["fail", "restoring"] : ["pass", "dismissal"];
  const answer = { verdict, finding: finding.check, note: draftOf(card).note, seen: stamps(finding) };
  const alike = (each) => each !== finding && each.found && each.dismissed === finding.dismissed;
  const following = card.findings.findIndex(alike);
  state.finding = following < 0 ? index : following;
  advance(`${what} of ${finding.check} for ${card.id}`, [[card, answer]], { start: card.position });
}

async function undo() {
  const step = steps().at(-1);
  const forget = () => setSteps(steps().slice(0, -1));
  try {
    if (step.edit) await ask("undo", { edit: step.edit, author: state.author });
  } catch (error) {
    if (error.status === 410) forget();
    throw error;
  }
  forget();
  for (const [card, draft] of step.drafts) amendDraft(card, draft);
  state.status = `Undone: ${step.words}.`;
  await show({ ...step.place, systems: state.place.systems });
}

const afterDialog = (words) => (edit) => {
  if (edit) remember(edit, words);
  return go({});
};

function move(step) {
  const within = (list, index) => Math.max(0, Math.min(list.length - 1, index + step));
  const cards = shownCards();
  if (isList()) choose(cards[within(cards, cards.indexOf(chosenCard()))]);
  else state.finding = within(chosenCard().findings, state.finding);
}

function choose(card, action) {
  moveTo({ ...state.place, row: card.position });
  main.focus();
  if (action) ACTIONS[action][1]();
}

function changeLayout() {
  const { position } = chosenCard();
  go({ layout: isList() ? "card" : "list", start: position, row: position }, true);
}

function askName() {
  byId("author").value = state.author;
  byId("name-dialog").showModal();
}

const always = () => true;
const hasRows = () => chosenCard() && isList();
const hasGuesses = () => chosenCard() && amongGuesses();
const hasChoice = () => hasRows() || chosenCard()?.findings.length > 1;
const amend = (changes) => () => amendDraft(chosenCard(), changes(chosenCard()));

// For each action: when it is possible, and what it does.
const ACTIONS = {
  pass: [chosenCard, () => judge("pass")],
  fail: [chosenCard, () => judge("fail")],
  skip: [chosenCard, () => advance("a skip", [], nextScreen())],
  previous: [() => state.screen.previous !== null, () => go({ start: state.screen.previous, row: 0 })],
  undo: [() => steps().length, () => inTurn(undo)],
  remove: [() => !amongGuesses() && chosenCard()?.removable, remove],
  dismiss: [(index) => !isList() && (index !== undefined || chosenFinding()?.found), dismiss],
  accept: [hasGuesses, accept],
  toggle: [hasGuesses, amend((card) => ({ leftOut: !draftOf(card).leftOut }))],
  flip: [hasGuesses, amend((card) => ({ verdict: guessedVerdict(card) === "pass" ? "fail" : "pass" }))],
  choose: [hasRows, choose],
  up: [hasChoice, () => move(-1)],
  down: [hasChoice, () => move(1)],
  layout: [chosenCard, changeLayout],
  enter: [() => hasRows() || !chosenCard(), () => (hasRows() ? changeLayout() : go({ start: 0, row: 0 }))],
  note: [chosenCard, () => byId("note").focus()],
  trial: [() => chosenCard() && given.ownProject, () => openTrial(chosenCard(), afterDialog("the patterns"))],
  search: [always, () => byId("search").select()],
  help: [always, () => byId("help-dialog").showModal()],
  spreadsheet: [always, () => openSpreadsheet(afterDialog("the import"))],
  name: [() => given.ownProject, askName],
};
const ANY_TIME = ["note", "search", "help"];
const stores = (name) =>
  amongGuesses() ? name === "accept" : ["pass", "fail", "remove", "dismiss"].includes(name);

// What comes while the next output is on its way is refused: it would label unseen.
export function act(name, ...details) {
  const [possible, action] = ACTIONS[name];
  if (state.waiting && !ANY_TIME.includes(name)) {
    // The warning outlasts the next few answers, or a quick reviewer would never see it.
    [state.tooEarly, warnedAt] = [state.tooEarly + 1, Date.now()];
    redraw();
    return true;
  }
  if (!possible(...details)) return false;
  if (Date.now() - warnedAt > WARNING_MS) state.tooEarly = 0;
  if (stores(name) && !state.author) askName();
  else action(...details);
  if (!state.waiting) {
    redraw();
    reveal();
  }
  return true;
}
