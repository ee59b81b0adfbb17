// A screenful of guesses, to be corrected row by row and accepted at once.

import { regression, systems } from "./card.js";
import { badge, box, element, isolated, prose, sentence } from "./page.js";

export class GuessList {
  constructor(cards) {
    this.rows = cards.map((card) => ({ card, verdict: card.guess.verdict, included: true }));
    this.chosen = 0;
    this.hint = box("faint hint");
    this.node = element("ol", { className: "guesses" });
  }

  // Nobody should accept a row that they cannot see.
  showIn(main) {
    main.replaceChildren(this.node, this.hint);
    this.draw();
    this.fit();
  }

  fit() {
    const main = this.node.parentElement;
    while (this.rows.length > 1 && main.scrollHeight > main.clientHeight) {
      this.rows.pop();
      this.move(0);
    }
  }

  get current() {
    return this.rows[this.chosen];
  }

  move(step) {
    this.chosen = Math.max(0, Math.min(this.rows.length - 1, this.chosen + step));
    this.draw();
  }

  correct(verdict) {
    Object.assign(this.current, { verdict, included: true });
    this.move(1);
  }

  toggle() {
    this.current.included = !this.current.included;
    this.draw();
  }

  answers() {
    return this.rows
      .filter((row) => row.included)
      .map(({ card, verdict }) => ({
        key: card.key,
        verdict,
        note: verdict === card.guess.verdict ? "an accepted guess" : "",
      }));
  }

  draw() {
    this.node.replaceChildren(...this.rows.map((row, index) => this.rowView(row, index)));
    const { description, note, nearest, guess, pair } = this.current.card;
    const known = nearest[guess.verdict]?.known;
    const caption = `Nearest ${guess.verdict === "pass" ? "right" : "wrong"} sentence:`;
    this.hint.replaceChildren(
      prose("", `${description} ${note}`),
      known ? box("row", caption, sentence(known, pair, 1)) : "",
    );
  }

  rowView(row, index) {
    const { card, verdict, included } = row;
    const control = (change) => ({
      tabIndex: -1,
      onclick: (event) => {
        event.stopPropagation();
        this.chosen = index;
        change();
        this.draw();
        this.node.parentElement.focus();
      },
    });
    const flip = () => (row.verdict = verdict === "pass" ? "fail" : "pass");
    const sure = `${Math.floor(card.guess.confidence * 100)}% sure`;
    return element(
      "li",
      {
        className: included ? "" : "left-out",
        ariaCurrent: index === this.chosen,
        ...control(() => {}),
      },
      element("input", {
        type: "checkbox",
        checked: included,
        ariaLabel: "Accept this row",
        ...control(() => (row.included = !included)),
      }),
      box("about faint", isolated(card.phenomenon), regression(card), systems(card)),
      box(
        "",
        sentence(`${card.context} ${card.source}`, card.pair, 0, "echo"),
        sentence(card.nearest[card.guess.verdict]?.output ?? card.output, card.pair, 1, "output"),
      ),
      element(
        "button",
        { className: "quiet", title: "Change the verdict", ...control(flip) },
        badge(verdict),
        prose("faint", verdict === card.guess.verdict ? sure : "corrected"),
      ),
    );
  }
}
