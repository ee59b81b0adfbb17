// One item: its source, and a card for each distinct answer of the systems that are shown.

const SIGNS = { pass: "✓", fail: "✗", undecided: "?", flaky: "≈", error: "⚠", skipped: "–" };

function resultOf(pair, item, system) {
  const result = item.results[pair.systems.indexOf(system)];
  return result && { system, state: itemsOf(pair).states[result[0]], now: result[1], before: result[2] };
}

function outputLines(pair, [text, judgement, spans], differing, lead) {
  const { verdict, reason, guess, findings } = itemsOf(pair).judgements[judgement];
  return [
    text !== null && sentence("text", pair.pair.split("-")[1], text, [...matchRanges(text, spans), ...differing]),
    element("p", { class: "note" }, lead,
      element("strong", { class: verdict }, `${SIGNS[verdict]} ${verdict}`, guess && `, guessed to ${guess}`), " ", reason),
    findings.map(([check, why]) =>
      element("p", { class: "note finding" }, element("strong", { class: "fail" }, `⚑ ${check}`), " ", why)),
  ];
}

function who({ system, state, now }) {
  const moved = ["Regressed", "Fixed"].find((tag) => state.tags.includes(tag))?.toLowerCase();
  const [red, why] = [state.tags.includes("Red"), state.why || moved];
  return [
    isolated(system),
    now.length > 1 && ` (${state.words})`,
    (red || why) && [" ", element(red || moved === "regressed" ? "b" : "i", {},
      `(${[red && "red", why].filter(Boolean).join(": ")})`)],
  ];
}

// The words that differ are those against the baseline, or else against the only other card.
function answerCard(pair, item, results, rival) {
  const [{ now, before, state }] = results;
  const text = (at) => item.outputs[at][0];
  const stored = state.tags.includes("Moved by rules") && `Accepted as ${state.stored}; today `;
  const changed = before.length > 0 && (stored || !same(before.map(text), now.map(text)));
  const lines = (own, others, lead) => [...new Set(own)].map((at) => {
    const other = others?.map(text).find((each) => each !== null && each !== text(at));
    const times = own.length > 1 && `${own.filter((each) => each === at).length} of ${own.length}: `;
    return outputLines(pair, item.outputs[at], other && text(at) ? differingRanges(text(at), other)[0] : [], [lead, times]);
  });
  const side = (name, title, content) => element("div", { class: name },
    title && element("span", { class: "note" }, title), element("div", {}, content));
  return element("div", { class: `output ${state.verdict}` },
    element("p", { class: "who" }, joined(results.map(who), ", ")),
    changed && side("before", "Baseline", lines(before, now, stored)),
    side("now", changed && "Now", lines(now, changed ? before : rival?.[0].now)));
}

function rulesOf({ rules }) {
  const entries = rules.map(([name, text], at) =>
    [name !== rules[at - 1]?.[0] && element("dt", {}, name), element("dd", {}, isolated(text))]);
  return rules.length > 0
    && element("details", { class: "note" }, element("summary", {}, "Rules"), element("dl", {}, entries));
}

function breakOf(pair, system) {
  const { when } = pointOf(pair, system);
  return element("p", { class: "broke fail" }, "Broke in ", isolated(system), when && ` (${when})`);
}

function itemCard({ pair, systems }, item) {
  const [from, to] = pair.pair.split("-");
  const results = systems.map((system) => resultOf(pair, item, system)).filter(Boolean);
  const answers = [...Map.groupBy(results, ({ now, before, state }) => `${now}/${before}/${state.stored}`).values()];
  return element("article", { tabindex: -1, "aria-label": item.id },
    element("p", { class: "note" },
      link({ item: item.id }, { class: "id", "data-key": ["item", item.id], "data-leads-to": "listing" }, isolated(item.id)),
      " · ", isolated(titleOf(itemsOf(pair).paths[item.path])), item.leftOut && ` · in no rate, since ${item.leftOut}`),
    item.context && sentence("note", from, item.context),
    sentence("source", from, item.source),
    item.reference && element("div", { class: "reference" },
      element("span", { class: "note" }, "Reference"), sentence("", to, item.reference)),
    item.brokeIn?.map((system) => breakOf(pair, system)),
    element("div", { class: "outputs" },
      answers.map((own, at) => answerCard(pair, item, own, answers.length === 2 ? answers[1 - at] : undefined))),
    rulesOf(item));
}
