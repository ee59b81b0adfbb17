// Tables of figures. Every text in a cell comes from the table that the terminal prints.

const STARS = { best: "★", tied: "☆" };
const MANY_COLUMNS = 8; // more get upright names on the screen, and a further table on paper
const COUNTS = { pass: "", fail: "Failed", undec: "Undecided", flaky: "Flaky", error: "Errors", skip: "Skipped" };
const LARGE_CHANGE = 30;

let printing = false;

const cellOf = (table, line, system, heading) =>
  line.cells[table.columns.findIndex((column) => column.system === system && column.heading === heading)];

function figureOf(cell) {
  const figure = cell?.[0] === "=" ? 0 : parseFloat(cell?.[0]);
  return Number.isNaN(figure) ? undefined : figure;
}

// From -1 to 1. Beside a change the rate stays pale, or a hard category would look like a loss.
function heatOf(cell, heading, hasChanges) {
  const figure = figureOf(cell);
  if (heading === "change") return Math.sign(figure) * Math.min(1, 0.1 + Math.abs(figure) / LARGE_CHANGE);
  if (heading === "r") return figure;
  return heading === "rate" && cell[0].endsWith("%") && !hasChanges ? figure / 50 - 1 : NaN;
}

function figureCell(cell, column, hasChanges, leadsTo) {
  if (!cell?.[0]) return element("td");
  const [text, standing, interval, estimate] = cell;
  const content = [
    element("span", { class: "figure" }, text),
    standing && element("span", { class: "sign" }, STARS[standing]),
    view.intervals && interval.length && element("small", {}, interval.join("–")),
    estimate && element("small", {}, `est. ${estimate}`),
  ];
  const node = element("td", { class: standing ?? false }, leadsTo ? link(...leadsTo, content) : content);
  const heat = heatOf(cell, column.heading, hasChanges);
  if (heat) {
    node.style.setProperty("--hue", heat < 0 ? "var(--low)" : "var(--high)");
    node.style.setProperty("--strength", `${100 * Math.abs(heat)}%`);
  }
  return node;
}

function sortedLines(lines, columns, name) {
  const [direction, ...by] = view.sort;
  const column = columns.find(({ id }) => same([name, ...id], by));
  if (!column) return lines;
  const sign = direction === "ascending" ? 1 : -1;
  const rank = (line) => sign * (figureOf(line.cells[column.at]) ?? sign * Number.MAX_VALUE);
  const sorted = lines.toSorted((one, other) => rank(one) - rank(other));
  return sorted.filter(({ indented }) => !indented).flatMap((line) =>
    [line, ...sorted.filter(({ indented, path }) => indented && path[0] === line.path[0])]);
}

function headCell({ id, label, title }, name) {
  const [direction, ...by] = view.sort;
  const now = same([name, ...id], by) && direction;
  const sort = now === "descending" ? [] : [now ? "descending" : "ascending", name, ...id];
  return element("th", { scope: "col", title, "aria-sort": now },
    link({ sort }, { "data-key": ["sort", name, id] }, label));
}

// A layout has the table's `name`, the `columns` to show, each line's `header`, and where a cell leads.
function tablesOf({ body, foot }, { name, columns, header = ({ label }) => isolated(label), leadsTo }) {
  const hasChanges = columns.some(({ heading }) => heading === "change");
  const lines = sortedLines(body, columns, name);
  const size = printing ? MANY_COLUMNS : Math.max(1, columns.length);
  return Array.from({ length: Math.ceil(columns.length / size) }, (_, part) => {
    const own = columns.slice(part * size, (part + 1) * size);
    const row = (line) => element("tr", { class: line.indented && "indented" },
      element("th", { scope: "row" }, header(line)),
      element("td", { class: "size" }, line.size),
      own.map((column) => figureCell(line.cells[column.at], column, hasChanges, leadsTo?.(line, column))));
    return element("table", { class: own.length > MANY_COLUMNS && "many" },
      element("thead", {}, element("tr", {},
        element("th", { scope: "col" }, name),
        element("th", { scope: "col", class: "size" }, body.some((line) => line.size) && "Items"),
        own.map((column) => headCell(column, name)))),
      element("tbody", {}, lines.map(row)),
      element("tfoot", {}, foot.filter(({ cells }) => own.some(({ at }) => cells[at][0])).map(row)));
  });
}

function columnsOf(table, systems, pair) {
  const all = table.columns.map((column, at) => ({ ...column, at, id: [column.system, column.heading] }));
  const sole = systems.length === 1 && all.length > 1 && all.every(({ system }) => system === systems[0]);
  const dateOf = (system) => pair && pointOf(pair, system)?.when.slice(0, 10);
  return [...systems, ""].flatMap((name) => all.filter(({ system }) => system === name)).map((column) => ({
    ...column,
    title: pair?.descriptions[pair.systems.indexOf(column.system)],
    label: sole || !column.system ? column.heading : [
      isolated(column.system + (pair?.flagged?.includes(column.system) ? " !" : "")),
      element("small", {}, ["rate", "r"].includes(column.heading) ? dateOf(column.system) : column.heading),
    ],
  }));
}

const toItems = (key, changes) => [listing(changes), { "data-key": key, "data-leads-to": "chosen" }];

function drawRates({ pair, systems, path }) {
  // The chosen group's category is unfolded, unless the reader has folded it.
  const isOpen = (name) => (view.phenomena || name === path[0]) !== view.toggled.includes(name);
  const others = (line) => view.toggled.filter((name) => name !== line.path[0]);
  const header = (line) => (line.path ? [
    line.path.length === 1 && link({ toggled: toggled(view.toggled, line.path[0]) }, {
      class: "fold",
      "data-key": ["fold", line.path],
      "aria-label": `Phenomena of ${line.label}`,
      "aria-expanded": String(isOpen(line.path[0])),
    }),
    link(listing({ group: line.path, toggled: others(line) }), {
      "data-key": ["group", line.path], "data-leads-to": "chosen", "aria-current": String(same(line.path, path)),
    }, isolated(line.label)),
  ] : isolated(line.label));
  const leadsTo = (line, { id, system, heading }) => line.path && toItems([line.path, id], {
    group: line.path,
    toggled: others(line),
    of: system,
    show: { ...COUNTS, ...movesAsFilters(pair.systems) }[heading] || view.show,
  });
  const hasUndecided = ({ heading, at }) => heading === "undec" && figureOf(pair.rates.foot[0].cells[at]) > 0;
  const columns = columnsOf(pair.rates, systems, pair)
    .filter((column) => view.counts || !(column.heading in COUNTS) || hasUndecided(column));
  const body = pair.rates.body.filter((line) => !line.indented || isOpen(line.path[0]));
  fill("rate-table", tablesOf({ ...pair.rates, body }, { name: "Category", columns, header, leadsTo }));
  return columns.length;
}

// Pairs by categories, for one system: the cells of the pairs' own tables, turned around.
function drawPairs(system) {
  const pairs = report.pairs.filter(({ rates }) => rates?.columns.some((each) => each.system === system));
  const names = pairs.flatMap(({ rates }) => rates.body.filter((line) => !line.indented).map(({ path }) => path[0]));
  const hasChanges = pairs.some(({ rates }) => cellOf(rates, rates.body[0], system, "change"));
  const columns = [[], ...[...new Set(names)].map((name) => [name])]
    .flatMap((path) => (hasChanges ? ["rate", "change"] : ["rate"]).map((heading) => ({ path, heading })))
    .map(({ path, heading }, at) => ({
      path, heading, at, id: [heading, ...path],
      label: [isolated(path[0] ?? "All items"), heading === "change" && element("small", {}, heading)],
    }));
  const body = pairs.map(({ pair, rates }) => {
    const lines = new Map([...rates.body, ...rates.foot]
      .filter(({ path, indented }) => path && !indented).map((line) => [line.path[0], line]));
    const cells = columns.map(({ path, heading }) =>
      lines.has(path[0]) && cellOf(rates, lines.get(path[0]), system, heading));
    return { label: pair, path: [pair], size: rates.foot[0].size, cells };
  });
  fill("pair-table", tablesOf({ body, foot: [] }, {
    name: "Pair",
    columns,
    header: ({ label }) => link(listing({ pair: label, group: [] }), {}, label),
    leadsTo: ({ label }, { path }) => toItems([label, path], { pair: label, group: path, of: system }),
  }));
}

function drawSideTable(id, table, name, systems) {
  byId(id).hidden = !table;
  if (table) fill(`${id}-table`, tablesOf(table, { name, columns: columnsOf(table, systems) }));
}

function moveInTable(event) {
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  const cell = event.target.closest("td, th");
  if (!step || !cell || event.altKey) return;
  event.preventDefault();
  const { rows } = cell.closest("table");
  let [row, column] = [cell.parentNode.rowIndex, cell.cellIndex];
  for (let next; (next = rows[row += step[0]]?.cells[column += step[1]]);) {
    const target = next.querySelector("a:last-of-type");
    if (target) return target.focus();
  }
}
