// The head of the page: whether the run passed, and why not.

const FEW_GROUPS = 5;
const FEW_CAUSES = 6;

// The rest may be thousands, so they are drawn only when the reader asks.
function someOf(entries, most, noun, draw) {
  const rest = entries.slice(most);
  const more = element("details", {}, element("summary", {}, `${number(rest.length)} more ${noun}`));
  more.addEventListener("toggle", () => more.append(draw(rest)), { once: true });
  return entries.length > 0 && [draw(entries.slice(0, most)), rest.length > 0 && more];
}

function causeEntry({ holds, title, message, system, groups, examples = [] }) {
  const kind = holds === null ? "skipped" : holds ? "pass" : "fail";
  const groupEntry = (group) => element("li", {},
    link(groupView(group, system), { "data-leads-to": "chosen" }, isolated(titleOf(group.path))),
    group.count > 0 && ` (${number(group.count)}${group.show === "Regressed" ? " regressed" : ""})`);
  const worst = examples.map(([pair, item]) =>
    link({ ...PLAIN_VIEW, pair, item }, { "data-leads-to": "listing" }, isolated(item)));
  return element("li", {},
    element("strong", { class: kind }, `${SIGNS[kind]} `, isolated(title)),
    someOf(groups, FEW_GROUPS, "groups", (own) => element("ul", { class: "groups" }, own.map(groupEntry))),
    message && element("p", { class: "note" }, message),
    worst.length > 0 && element("p", { class: "note" }, "Worst items: ", joined(worst, ", ")));
}

function drawCauses() {
  byId("status").hidden = report.green === null;
  byId("status").className = report.green ? "pass" : "fail";
  fill("status", report.green ? "✓ The run passed" : "✗ The run failed");
  fill("causes",
    report.partial && element("p", {}, element("strong", {}, report.partial)),
    someOf(report.causes, FEW_CAUSES, "causes and gates", (own) => element("ul", {}, own.map(causeEntry))),
    report.advice && element("p", {}, report.advice),
    someOf(report.facts, FEW_CAUSES, "notes", (own) => element("div", { class: "note" }, paragraphs(own))));
  fill("signature", report.signature);
}
