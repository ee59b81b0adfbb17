// A list of questions. Guesses are corrected row by row, and accepted at once.

import { chip, regression, systems } from "./card.js";
import { badge, box, element, isolated, prose, sentence } from "./page.js";
import { amongGuesses, chosenCard, draftOf, noteOn, shownCards } from "./state.js";

export const guessedVerdict = (card) => draftOf(card).verdict ?? card.guess.verdict;

function guessParts(card, control) {
  const { verdict, leftOut } = draftOf(card);
  const sure = `${Math.floor(card.guess.confidence * 100)}% sure`;
  return {
    first: element("input", {
      type: "checkbox",
      checked: !leftOut,
      ariaLabel: "Accept this row",
      ...control("toggle"),
    }),
    output: card.nearest[card.guess.verdict]?.output ?? card.output,
    last: element(
      "button",
      { className: "quiet", title: "Change the verdict", ...control("flip") },
      badge(guessedVerdict(card)),
      prose("faint", !verdict ? sure : verdict === card.guess.verdict ? "confirmed" : "corrected"),
    ),
  };
}

const plainParts = (card, control) => ({
  first: box(""),
  output: card.output,
  last: element(
    "button",
    { className: "quiet", title: "Open the card", ...control("layout") },
    badge(card.verdict),
    prose("faint", "open"),
  ),
});

const labelView = ({ verdict, author, note, overruled, old_source }) =>
  element(
    "p",
    { className: "faint" },
    `${old_source ? "stale " : overruled ? "overruled " : ""}${verdict} by `,
    isolated(author),
    note && [": ", isolated(note)],
  );

function rowView(card, isChosen, act) {
  const control = (action) => ({
    tabIndex: -1,
    onclick: (event) => {
      event.stopPropagation();
      act("choose", card, action);
    },
  });
  const { first, output, last } = (amongGuesses() ? guessParts : plainParts)(card, control);
  const findings = card.findings.filter((each) => each.found && !each.dismissed);
  return element(
    "li",
    {
      className: amongGuesses() && draftOf(card).leftOut ? "left-out" : "",
      ariaCurrent: isChosen,
      ...control(),
    },
    first,
    box(
      "about faint",
      isolated(card.phenomenon),
      regression(card),
      findings.map((each) => chip("fail", each.check)),
      systems(card),
    ),
    box(
      "",
      sentence(`${card.context} ${card.source}`, card.pair, 0, "echo"),
      sentence(output, card.pair, 1, "output"),
      card.labels.map(labelView),
      noteOn(card) !== card.own_note && prose("faint", noteOn(card)),
    ),
    last,
  );
}

function hint({ description, note, nearest, guess, pair }) {
  const known = nearest[guess.verdict]?.known;
  const caption = `Nearest ${guess.verdict === "pass" ? "right" : "wrong"} sentence:`;
  return box(
    "faint hint",
    prose("", `${description} ${note}`),
    known && box("row", caption, sentence(known, pair, 1)),
  );
}

export function rowsView(act) {
  const chosen = chosenCard();
  const rows = shownCards().map((card) => rowView(card, card === chosen, act));
  return [element("ol", { className: "rows" }, rows), amongGuesses() ? hint(chosen) : ""];
}
