// All that the page knows. Elements only show it, so drawing them anew loses nothing.

import { given } from "./page.js";

export const FILTERS = ["pair", "category", "phenomenon", "search"];

const LISTED = ["guessed", "passed", "failed", "labelled"];
const REMEMBERED_STEPS = 500;
const NAME = `name in place of ${given.author}`;
const FIRST_PLACE = {
  view: given.view,
  ...Object.fromEntries(FILTERS.map((name) => [name, ""])),
  layout: "", // "card", "list", or the view's usual one
  systems: given.systems,
  start: 0, // the position in the queue at which the screen starts
  row: 0, // that of the chosen row
};

export const state = {
  place: placeInAddress(),
  screen: { counts: {}, cards: [], previous: null },
  fitting: Infinity, // how many of the cards the window has room for
  finding: 0,
  author: given.ownProject
    ? (sessionStorage[NAME] ?? (given.author || (localStorage.author ?? "")))
    : given.author,
  nextNote: null, // typed while the next output is on its way
  status: "",
  problem: "",
  tooEarly: 0,
  waiting: 0,
};

export function placeInAddress() {
  const place = { ...FIRST_PLACE };
  for (const [name, text] of new URLSearchParams(location.hash.slice(1))) {
    const values = { string: text, number: parseInt(text) || 0, boolean: text === "true" };
    if (Object.hasOwn(place, name)) place[name] = values[typeof place[name]];
  }
  return given.views.includes(place.view) ? place : { ...place, view: given.view };
}

export function moveTo(place, asNewPage = false) {
  state.place = place;
  const unusual = Object.entries(place).filter(([name, value]) => value !== FIRST_PLACE[name]);
  const address = `#${new URLSearchParams(unusual)}`;
  history[asNewPage && address !== location.hash ? "pushState" : "replaceState"](null, "", address);
}

export function rename(author) {
  state.author = localStorage.author = sessionStorage[NAME] = author;
}

export const isList = ({ layout, view } = state.place) =>
  layout ? layout === "list" : LISTED.includes(view);
export const amongGuesses = (place = state.place) => place.view === "guessed" && isList(place);
export const shownCards = () => state.screen.cards.slice(0, state.fitting);
export const chosenCard = () =>
  shownCards().find((card) => card.position >= state.place.row) ?? shownCards().at(-1);
export const chosenFinding = () => chosenCard()?.findings[state.finding];

export const query = (place) => ({
  view: place.view,
  filter: Object.fromEntries(FILTERS.map((name) => [name, place[name]])),
  start: place.start,
  size: amongGuesses(place) ? 12 : isList(place) ? 50 : 1,
  systems: place.systems,
  author: state.author,
});

// Work that is no label yet: a guess's `verdict` and `leftOut`, and a `note`.
const draftName = (key) => `draft ${given.ownProject ? "" : given.author} ${key}`;
export const draftOf = ({ key }) => JSON.parse(localStorage[draftName(key)] ?? "{}");
export const dropDraft = ({ key }) => localStorage.removeItem(draftName(key));
export function amendDraft(card, changes) {
  localStorage[draftName(card.key)] = JSON.stringify({ ...draftOf(card), ...changes });
}
export const noteOn = (card) => draftOf(card).note ?? card.own_note;

// Each name has its own steps to undo, so that nobody takes back another's label.
export const steps = () => JSON.parse(sessionStorage[`steps ${state.author}`] ?? "[]");
export function setSteps(all) {
  sessionStorage[`steps ${state.author}`] = JSON.stringify(all.slice(-REMEMBERED_STEPS));
}
