// The page as the state has it.

import { cardView } from "./card.js";
import { all, box, byId, counted, element, given, number, prose } from "./page.js";
import { rowsView } from "./rows.js";
import {
  FILTERS, amongGuesses, chosenCard, chosenFinding, isList, noteOn, state,
} from "./state.js";

const NOTHING_HERE = {
  undecided: "No output is undecided.",
  guessed: "There are no guesses to check.",
  disputed: "No labels disagree.",
  stale: "No label is stale.",
  findings: "No output has a finding.",
};
const GROUPS = { pair: "All pairs", category: "All categories", phenomenon: "All phenomena" };
const ALWAYS_SHOWN = ["pass", "fail", "skip", "undo"];

const main = byId("main");

// The names at one level of the groups, within those that are chosen above it.
export function choices(place, name) {
  const level = FILTERS.indexOf(name);
  const above = FILTERS.slice(0, level).map((each) => place[each]);
  const groups = given.groups.filter((group) => above.every((it, n) => !it || it === group[n]));
  return [...new Set(groups.map((group) => group[level]))].sort();
}

// A field that is set to what it holds would lose its cursor.
function fill(field, value) {
  if (field.value !== value) field.value = value;
}

export function drawFilters() {
  if (state.waiting > 1) return; // the fields are ahead of the state
  const { place } = state;
  for (const [name, title] of Object.entries(GROUPS)) {
    const [select, values] = [byId(name), ["", ...choices(place, name)]];
    if (String(values) !== String([...select.options].map((each) => each.value)) || !select.length) {
      select.replaceChildren(...values.map((value) => new Option(value || title, value)));
    }
    select.hidden = name === "pair" && values.length < 3;
  }
  for (const name of FILTERS) fill(byId(name), place[name]);
  byId("systems").checked = place.systems;
}

function ending(act) {
  const { place, screen } = state;
  const left = screen.counts[place.view];
  const filtered = FILTERS.some((name) => place[name]);
  const title = filtered ? "Nothing here matches the filters." : NOTHING_HERE[place.view];
  return box(
    "ending",
    element("h2", {}, left ? "You have reached the end." : (title ?? "There is nothing here.")),
    left && prose("faint", `This view still has ${counted(left, "output")}.`),
    left && element("button", { onclick: () => act("enter") }, "Start again (Enter)"),
  );
}

function drawMain(act) {
  state.fitting = state.screen.cards.length;
  if (!chosenCard()) return main.replaceChildren(ending(act));
  if (!isList()) return main.replaceChildren(cardView(chosenCard(), chosenFinding(), act));
  main.replaceChildren(...rowsView(act));
  // Nobody should accept a row that they cannot see.
  while (amongGuesses() && state.fitting > 1 && main.scrollHeight > main.clientHeight) {
    state.fitting -= 1;
    main.replaceChildren(...rowsView(act));
  }
}

function drawNote() {
  const card = chosenCard();
  byId("note").hidden = !card;
  fill(byId("note"), state.nextNote ?? (card ? noteOn(card) : ""));
}

export function drawNotices() {
  main.ariaBusy = state.waiting > 0;
  byId("status").textContent = state.status;
  Object.assign(byId("problem"), { textContent: state.problem, hidden: !state.problem });
  byId("too-early").hidden = !state.tooEarly;
  byId("too-early").textContent =
    `${counted(state.tooEarly, "key or click", "keys or clicks")} came before the page was ready, ` +
    "and did nothing. No output was passed over. Check your last answers with U.";
}

export function draw(act, isPossible) {
  const { place, screen } = state;
  for (const tab of all("[data-view]")) {
    const count = screen.counts[tab.dataset.view] ?? 0;
    tab.ariaCurrent = tab.dataset.view === place.view;
    tab.lastChild.textContent = number(count);
    tab.classList.toggle("none", !count);
  }
  byId("who").textContent = state.author || "Name";
  byId("progress").textContent = `${number(screen.ahead ?? 0)} to go`;
  byId("other-layout").textContent = isList() ? "Card" : "List";
  byId("dismissal").textContent = chosenFinding()?.dismissed ? "Restore" : "Dismiss";
  for (const button of all("#actions button")) {
    button.disabled = !isPossible(button.dataset.action);
    button.hidden = button.disabled && !ALWAYS_SHOWN.includes(button.dataset.action);
  }
  drawNotices();
  drawNote(); // the footer's height decides how many rows fit,
  drawMain(act);
  drawNote(); // and that decides which is chosen
}
