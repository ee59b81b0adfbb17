// The list of items: filters, search, and each item's outputs side by side.

const PAGE = 20;
const SIGNS = { pass: "✓", fail: "✗", undecided: "?", error: "⚠", skipped: "–" };
const RIGHT_TO_LEFT = /^(ar|ara|arb|arz|ckb|dv|fa|fas|he|heb|pes|ps|sd|ug|ur|urd|yi)(_(?!Latn)|$)|_(Arab|Hebr)/;

const verdictOf = (item, system) => item.outputs[item.now[system]]?.verdict;
const isJudged = (verdict) => verdict === "pass" || verdict === "fail" || verdict === "undecided";
const folded = (text) => text.normalize("NFC").toLowerCase().replaceAll("’", "'");

function movement(item, system, against) {
  if (against === "baseline") return item.moves?.[system];
  const before = verdictOf(item, against === "previous" ? system - 1 : Number(against));
  const now = verdictOf(item, system);
  if (!isJudged(before) || !isJudged(now) || (before === "pass") === (now === "pass")) return null;
  return now === "pass" ? "fixed" : "regressed";
}

function differs(item, system) {
  const own = verdictOf(item, system);
  return isJudged(own) && item.outputs.some(({ verdict }, index) =>
    verdict !== own && isJudged(verdict) && item.now.includes(index));
}

// Each says whether one system's result for an item is wanted.
const FILTERS = {
  "All": () => true,
  "Red in this run": (item, system) => item.red?.[system],
  "Failed": (item, system) => verdictOf(item, system) === "fail",
  "Undecided": (item, system) => verdictOf(item, system) === "undecided",
  "Errors": (item, system) => verdictOf(item, system) === "error",
  "Regressed": (item, system, against) => movement(item, system, against) === "regressed",
  "Fixed": (item, system, against) => movement(item, system, against) === "fixed",
  "Systems differ": differs,
};

function searchText(item) {
  const outputs = item.outputs.map(({ pieces }) =>
    (pieces ?? []).map((piece) => (typeof piece === "string" ? piece : piece[0])).join(""));
  return folded([item.id, ...item.path, item.context, item.source, ...outputs].join("\n"));
}

function itemsByFilter(view) {
  const path = view.group?.path ?? [];
  const words = folded(view.search).split(/\s+/).filter(Boolean);
  const systems = view.system === "any" ? [...view.pair.systems.keys()] : [Number(view.system)];
  const found = view.pair.items.filter((item) =>
    path.every((name, depth) => item.path[depth] === name)
    && words.every((word) => (item.text ??= searchText(item)).includes(word)));
  return Object.fromEntries(Object.entries(FILTERS).map(([name, wanted]) => [
    name,
    name === "All" ? found : found.filter((item) => systems.some((s) => wanted(item, s, view.against))),
  ]));
}

function sentence(className, language, ...children) {
  // The first letter alone would mislead for an Arabic sentence that starts with a Latin name.
  const dir = RIGHT_TO_LEFT.test(language) ? "rtl" : "auto";
  return element("p", { class: className, lang: language.replaceAll("_", "-"), dir }, ...children);
}

function outputCard(view, item, output, index) {
  const { systems, reasons, pair } = view.pair;
  const who = systems.flatMap(({ name }, system) => {
    if (item.now[system] === index) {
      const moved = movement(item, system, view.against);
      return [[isolated(name), moved && " ", moved && element(moved === "fixed" ? "i" : "b", {}, `(${moved})`)]];
    }
    return item.before?.[system] === index ? [["baseline of ", isolated(name)]] : [];
  });
  const pieces = output.pieces?.map((piece) =>
    (typeof piece === "string" ? piece : element("mark", { class: piece[1] }, piece[0])));
  const guess = output.verdict === "undecided" && output.guess ? `, guessed to ${output.guess}` : "";
  return element("div", { class: `output ${output.verdict}` },
    element("p", { class: "who" }, who.flatMap((parts, turn) => [turn ? ", " : "", ...parts])),
    pieces && sentence("text", pair.split("-")[1], pieces),
    element("p", {}, element("strong", {}, `${SIGNS[output.verdict]} ${output.verdict}${guess}`), " ",
      element("span", { class: "note" }, reasons[output.reason])));
}

function rulesOf(item) {
  const entries = Object.entries(item.rules).flatMap(([name, texts]) => [
    element("dt", {}, name), ...texts.map((text) => element("dd", {}, isolated(text))),
  ]);
  return entries.length > 0
    && element("details", { class: "note" }, element("summary", {}, "Rules"), element("dl", {}, entries));
}

function itemCard(view, item) {
  const language = view.pair.pair.split("-")[0];
  return element("article", { tabindex: -1, "aria-label": item.id },
    element("p", { class: "note" }, isolated(item.id), " · ", isolated(titleOf(item.path)),
      item.leftOut && ` · in no rate, since ${item.leftOut}`),
    item.context && sentence("note", language, item.context),
    sentence("source", language, item.source),
    element("div", { class: "outputs" }, item.outputs.map((output, i) => outputCard(view, item, output, i))),
    rulesOf(item));
}

function drawMoreItems(view) {
  const list = byId("items");
  const cards = view.found.slice(list.children.length, list.children.length + PAGE)
    .map((item) => itemCard(view, item));
  list.append(...cards);
  byId("count").textContent = `${number(list.children.length)} of ${number(view.found.length)} items shown.`;
  byId("more").hidden = list.children.length === view.found.length;
  return cards[0];
}

function drawItems(view) {
  const found = itemsByFilter(view);
  for (const input of byId("filters").querySelectorAll("input")) {
    input.nextElementSibling.textContent = `${input.value} (${number(found[input.value].length)})`;
  }
  view.found = found[view.filter];
  byId("items-title").textContent = `Items: ${titleOf(view.group?.path ?? [])}`;
  byId("all-groups").hidden = !view.group?.path.length;
  byId("items").replaceChildren();
  drawMoreItems(view);
}
