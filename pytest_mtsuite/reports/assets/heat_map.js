// The table of categories by systems, and that of correlations.

const STARS = { best: "★", tied: "☆" };
const MANY_SYSTEMS = 7;

function headRow(pair, ...first) {
  const heads = pair.systems.map(({ name, description, flagged }) =>
    element("th", { scope: "col", title: description }, isolated(name + (flagged ? " !" : ""))));
  const others = first.map((text) => element("th", { scope: "col" }, text));
  return element("thead", {}, element("tr", {}, others, heads));
}

function heatCell(percent, attributes, ...children) {
  const cell = element("td", attributes, ...children);
  cell.classList.add("heat");
  cell.style.setProperty("--hue", percent < 50 ? "var(--low)" : "var(--high)");
  cell.style.setProperty("--strength", `${2 * Math.abs(percent - 50)}%`);
  return cell;
}

function describe(system, score) {
  const [passed, failed, undecided, errors] = score.counts.map(number);
  const standing = { best: ", the best", tied: ", not told from the best" }[score.standing] ?? "";
  return `${system.name}: ${score.rate}% [${score.low}, ${score.high}]${standing}; ${passed} pass, `
    + `${failed} fail, ${undecided} undecided` + (errors === "0" ? "" : `, ${errors} with an error`);
}

function groupRow(view, group, open) {
  const depth = group.path.length;
  const button = element("button", {
    type: "button",
    "aria-expanded": depth === 1 ? view.expanded.has(group.path[0]) : undefined,
    "aria-current": group === view.group,
    click: () => open(group),
  }, isolated(group.path.at(-1) ?? "All items"));
  const cells = group.scores.map((score, index) => heatCell(
    score.rate,
    {
      class: score.standing ?? "",
      title: describe(view.pair.systems[index], score),
      click: () => open(group, index),
    },
    score.rate,
    view.pair.systems.length > 1 && element("span", { class: "sign" }, STARS[score.standing]),
    view.intervals && element("small", {}, `${score.low}–${score.high}`),
    score.estimate && element("small", {}, `est. ${score.estimate}`),
  ));
  return element("tr", { class: ["total", "category", "phenomenon"][depth] },
    element("th", { scope: "row" }, button), element("td", { class: "size" }, number(group.size)), cells);
}

function drawHeatMap(view, open) {
  const { pair } = view;
  const [total, ...groups] = pair.groups;
  const table = byId("heat-map");
  const shown = groups.filter(({ path }) => path.length === 1 || view.expanded.has(path[0]));
  const undecided = total.scores.map((score) => number(score.counts[2]));
  const footer = Object.entries({ ...pair.means, "Undecided outputs": undecided }).map(
    ([label, texts]) => element("tr", {}, element("th", { scope: "row" }, label), element("td"),
      texts.map((text) => element("td", {}, text))));
  const hadFocus = table.contains(document.activeElement);
  table.classList.toggle("many", pair.systems.length > MANY_SYSTEMS);
  table.replaceChildren(
    headRow(pair, "Category", "Items"),
    element("tbody", {}, shown.map((group) => groupRow(view, group, open))),
    element("tfoot", {}, groupRow(view, total, open), footer),
  );
  if (hadFocus) table.querySelector('[aria-current="true"]')?.focus({ preventScroll: true });
}

function drawCorrelations(pair) {
  const details = byId("correlations");
  details.hidden = !pair.correlations?.rows.length;
  if (details.hidden) return;
  const rows = pair.correlations.rows.map((texts, index) => element("tr", {},
    element("th", { scope: "row" }, isolated(pair.systems[index].name)),
    texts.map((text) => heatCell(50 + 50 * (Number(text) || 0), {}, text))));
  const table = details.querySelector("table");
  details.querySelector("summary").textContent = pair.correlations.title;
  table.classList.toggle("many", pair.systems.length > MANY_SYSTEMS);
  table.replaceChildren(headRow(pair, "System"), element("tbody", {}, rows));
}
