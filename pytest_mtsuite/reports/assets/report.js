// What the reader has chosen, and the controls that change it.

const FIT_BESIDE_ITEMS = 4;

const report = JSON.parse(byId("data").textContent);
const view = { intervals: report.intervals, search: "" };

function drawRates() {
  if (!view.group) return;
  drawHeatMap(view, openGroup);
  drawPlot(view, report.confidence);
}

// A category's name unfolds its phenomena. A phenomenon's name, or any rate, leads to the items.
function openGroup(group, system) {
  const unfolds = group.path.length === 1 && system === undefined;
  if (unfolds && !view.expanded.delete(group.path[0])) view.expanded.add(group.path[0]);
  view.group = group;
  if (system !== undefined && view.pair.systems.length > 1) {
    byId("system").value = view.system = String(system);
  }
  drawRates();
  drawItems(view);
  if (!unfolds && (group.path.length || system !== undefined)) {
    byId("items-title").focus({ preventScroll: true });
    byId("items-title").scrollIntoView();
  }
}

function expandAll(expanded) {
  view.expanded = new Set(expanded ? view.pair.groups.map(({ path }) => path[0]) : []);
}

function offerFilters() {
  const all = itemsByFilter({ ...view, search: "" });
  const offered = {
    "Red in this run": all["Red in this run"].length > 0,
    "Errors": all.Errors.length > 0,
    "Regressed": view.against !== undefined,
    "Fixed": view.against !== undefined,
    "Systems differ": view.pair.systems.length > 1,
  };
  const names = Object.keys(FILTERS).filter((name) => offered[name] ?? true);
  if (!names.includes(view.filter)) view.filter = offered["Red in this run"] ? "Red in this run" : "All";
  byId("filters").replaceChildren(...names.map((value) => element("label", {},
    element("input", { type: "radio", name: "filter", value, checked: value === view.filter || undefined }),
    " ", element("span"))));
}

function showPair(pair) {
  const several = pair.systems.length > 1;
  const trend = several && pair.systems[0].step !== null;
  const systems = pair.systems.map(({ name }, index) => [String(index), name]);
  const references = [
    ...(pair.items.some((item) => item.before) ? [["baseline", "the baseline"]] : []),
    ...(several ? [...systems, ["previous", "the system before"]] : []),
  ];
  const against = trend && references[0][0] !== "baseline" ? "previous" : references[0]?.[0];
  Object.assign(view, { pair, trend, against, group: pair.groups[0], system: "any" });
  expandAll(byId("expand").checked);
  offer(byId("system"), [["any", "any"], ...systems], view.system);
  offer(byId("against"), references, against);
  offerFilters();
  byId("trend").checked = trend;
  byId("system-choice").hidden = byId("trend-choice").hidden = !several;
  byId("against-choice").hidden = !references.length;
  byId("rates").hidden = byId("chart").hidden = !view.group;
  byId("main").classList.toggle("beside", Boolean(view.group) && pair.systems.length <= FIT_BESIDE_ITEMS);
  const notes = [...pair.notes, several && view.group && report.legend, ...report.notes];
  byId("notes").replaceChildren(...notes.filter(Boolean).map((note) => element("p", {}, note)));
  drawCorrelations(pair);
  drawRates();
  drawItems(view);
}

function showOutcome() {
  const status = byId("status");
  status.hidden = report.green === null;
  status.className = report.green ? "pass" : "fail";
  status.textContent = report.green ? "✓ The run passed" : "✗ The run failed";
  byId("gates").append(...report.gates.map(({ holds, text }) => {
    const [kind, word] = holds === null ? ["skipped", "Not checked"] : holds ? ["pass", "Holds"] : ["fail", "Fails"];
    return element("li", {}, element("strong", { class: kind }, `${SIGNS[kind]} ${word}`), ` ${text}`);
  }));
  byId("signature").textContent = report.signature;
}

function listen() {
  const on = (id, type, act) => byId(id).addEventListener(type, ({ target }) => act(target));
  const choices = { search: "search", system: "system", against: "against", filters: "filter" };
  for (const [id, key] of Object.entries(choices)) {
    on(id, "input", ({ value }) => { view[key] = value; drawItems(view); });
  }
  for (const key of ["intervals", "trend"]) {
    on(key, "input", ({ checked }) => { view[key] = checked; drawRates(); });
  }
  on("expand", "input", ({ checked }) => { expandAll(checked); drawRates(); });
  on("pair", "input", ({ value }) => showPair(report.pairs[value]));
  on("more", "click", () => drawMoreItems(view).focus());
  on("all-groups", "click", () => { openGroup(view.pair.groups[0]); byId("items-title").focus(); });
  addEventListener("resize", () => view.group && drawPlot(view, report.confidence));
  addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== byId("search")) {
      event.preventDefault();
      byId("search").focus();
    }
  });
}

showOutcome();
offer(byId("pair"), report.pairs.map(({ pair }, index) => [index, pair]), 0);
byId("intervals").checked = report.intervals;
byId("expand").checked = report.expanded;
if (report.pairs.length) {
  listen();
  // A reader of a failed run is looking for the failures.
  const failing = report.pairs.findIndex(({ items }) => items.some(({ red }) => red?.includes(true)));
  byId("pair").value = Math.max(0, failing);
  showPair(report.pairs[byId("pair").value]);
} else {
  byId("pair-choice").hidden = true;
  byId("main").replaceChildren(byId("gates"), element("p", {}, "This run has no results."));
}
