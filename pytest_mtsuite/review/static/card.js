// One question on its own.

import { badge, box, element, isolated, prose, sentence } from "./page.js";

const ON_FINDINGS = { pass: "Dismissed", fail: "Kept" };

const caption = (...text) => element("h3", {}, ...text);
export const chip = (className, text) => element("span", { className: `chip ${className}` }, text);

export const regression = (card) => card.regressed && chip("fail", "Regression");
export const systems = (card) => card.systems.map((name) => chip("", isolated(name)));

function comparison(card, verdict, title, difference) {
  return box(
    `known ${verdict}`,
    caption(title),
    difference
      ? [
          sentence(difference.known, card.pair, 1),
          sentence(difference.output, card.pair, 1, "echo"),
        ]
      : prose("faint", "None is known yet."),
  );
}

function label(card, { verdict, author, note, overruled, old_source }, word = badge(verdict)) {
  const state = old_source ? "; it does not count, because the source was:" : "";
  return element(
    "li",
    { className: overruled ? "overruled" : "" },
    element("p", {}, word, " by ", isolated(author), overruled ? "; overruled" : state),
    old_source && sentence(old_source, card.pair, 0),
    prose("faint", note),
  );
}

function labels(card) {
  if (!card.labels.length) return null;
  const counting = card.labels.filter((each) => !each.overruled && !each.old_source);
  const title =
    new Set(counting.map((each) => each.verdict)).size > 1
      ? "These labels disagree. Your answer settles it."
      : card.labels.some((each) => each.old_source)
        ? "The source has changed. Answer again, or remove the label."
        : "Labels";
  const rows = card.labels.map((each) => label(card, each));
  return box("labels", caption(title), element("ul", {}, rows));
}

function findings(card, chosen, act) {
  const view = (finding, index) =>
    element(
      "li",
      { className: finding.dismissed ? "dismissed" : "", ariaCurrent: finding === chosen },
      box(
        "row",
        chip(finding.dismissed || !finding.found ? "" : "fail", finding.check),
        element("span", { className: "last" }, isolated(finding.reason)),
        finding.found &&
          element(
            "button",
            { onclick: () => act("dismiss", index) },
            finding.dismissed ? "Restore" : "Dismiss",
          ),
      ),
      finding.output && sentence(finding.output, card.pair, 1),
      element("ul", {}, finding.labels.map((each) => label(card, each, ON_FINDINGS[each.verdict]))),
    );
  if (!card.findings.length) return null;
  return box("findings", caption("Findings"), element("ul", {}, card.findings.map(view)));
}

function standing(card) {
  const { guess } = card;
  return element(
    "p",
    { className: "standing faint" },
    badge(card.verdict),
    isolated(card.reason),
    guess && chip("", `Guess: ${guess.verdict}, ${Math.floor(guess.confidence * 100)}% sure`),
    systems(card),
  );
}

function neighbours(card) {
  const { before, nearest } = card;
  const repeated = JSON.stringify(before) === JSON.stringify(nearest.pass);
  return box(
    "neighbours",
    before && comparison(card, "pass", "✓ Passed in the baseline", before),
    !repeated && comparison(card, "pass", "✓ Nearest right sentence", nearest.pass),
    comparison(card, "fail", "✗ Nearest wrong sentence", nearest.fail),
  );
}

export function cardView(card, chosenFinding, act) {
  return element(
    "article",
    { className: "card" },
    box(
      "row faint",
      element("span", { className: "last" }, isolated(card.category)),
      regression(card),
      element("span", {}, `${card.pair} · `, element("bdi", { id: "item" }, card.id)),
    ),
    element("h2", {}, isolated(card.phenomenon)),
    prose("description", card.description),
    prose("description", card.note),
    box(
      "pair",
      caption("Source"),
      box(
        "",
        card.context && sentence(card.context, card.pair, 0, "echo"),
        sentence(card.source, card.pair, 0, "source"),
      ),
      caption("Output"),
      box("", sentence(card.output, card.pair, 1, "output"), standing(card)),
    ),
    findings(card, chosenFinding, act),
    labels(card),
    neighbours(card),
  );
}
