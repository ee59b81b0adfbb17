// Drawing the page from the view, and the controls that change the address.

const FIT_BESIDE_ITEMS = 4;
const SWITCHES = ["intervals", "phenomena", "counts", "ranked", "trend"];
const SYSTEMS = [...new Set(report.pairs.flatMap(({ systems }) => systems))];

const currentPair = () => report.pairs.find(({ pair }) => pair === view.pair);

function drawControls() {
  const pairs = report.pairs.map(({ pair }) => [pair, pair]);
  offer("pair", pairs.length > 1 ? [[ALL_PAIRS, "All pairs"], ...pairs] : pairs, view.pair);
  fill("systems", SYSTEMS.map((name) => element("label", {},
    element("input", { type: "checkbox", value: name, "data-key": ["system", name], checked: view.system.includes(name) }),
    " ", isolated(name))));
  byId("system-choice").hidden = SYSTEMS.length < 2;
  for (const key of SWITCHES) byId(key).checked = view[key];
  if (byId("search").value !== view.q) byId("search").value = view.q;
}

function drawPair(pair) {
  const scope = scopeOf(pair);
  const { systems } = scope;
  byId("rates").hidden = !pair.rates;
  byId("main").classList.toggle("beside", Boolean(pair.rates) && drawRates(scope) <= FIT_BESIDE_ITEMS);
  byId("counts-choice").hidden = !pair.rates?.columns.some(({ heading }) => heading in COUNTS);
  byId("ranked-choice").hidden = byId("of-choice").hidden = systems.length < 2;
  offer("of", [["", "any system"], ...systems.map((name) => [name, name])], scope.of);
  const correlations = pair.correlations
    && { ...pair.correlations, body: pair.correlations.body.filter(({ label }) => systems.includes(label)) };
  drawSideTable("correlations", correlations, "System", systems);
  fill("correlations-title", correlations?.title);
  drawItems(scope);
  drawPlot(scope);
}

function draw() {
  view = viewInAddress();
  if (!currentPair()) view.pair = report.pairs.length > 1 ? ALL_PAIRS : report.pairs[0].pair;
  const focused = document.activeElement?.dataset.key;
  const pair = currentPair();
  const chosen = SYSTEMS.filter((name) => view.system.includes(name));
  const systems = chosen.length ? chosen : SYSTEMS;
  drawControls();
  byId("pairs").hidden = Boolean(pair);
  byId("chosen").hidden = !pair;
  if (pair) {
    drawPair(pair);
  } else {
    const system = systems.includes(view.of) ? view.of : systems[0];
    byId("main").classList.remove("beside");
    byId("rates").hidden = byId("correlations").hidden = true;
    offer("pairs-of", systems.map((name) => [name, name]), system);
    drawPairs(system);
  }
  drawSideTable("totals", !pair && report.totals, "Pair", systems);
  drawSideTable("findings", report.findings, "Check", systems);
  fill("notes", paragraphs([...pair?.notes ?? [], ...report.notes]));
  if (focused) document.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

function go(address, method = "pushState") {
  history[method](null, "", address);
  draw();
}

function leadTo(id) {
  const { top } = byId(id).getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) {
    byId(id).focus({ preventScroll: true });
    byId(id).scrollIntoView();
  }
}

function followLink(event) {
  const anchor = event.target.closest("a");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(anchor.hash);
  if (anchor.dataset.leadsTo) leadTo(anchor.dataset.leadsTo);
}

function listen() {
  const on = (id, changes) => byId(id).addEventListener("change", ({ target }) => go(addressOf(changes(target))));
  for (const key of SWITCHES) on(key, ({ checked }) => ({ [key]: checked, ...(key === "phenomena" && { toggled: [] }) }));
  for (const id of ["of", "pairs-of"]) on(id, ({ value }) => listing({ of: value }));
  on("pair", ({ value }) => listing({ pair: value }));
  on("systems", ({ value }) => ({ system: toggled(view.system, value) }));
  // A search is one step of the browser's history, however many letters it has.
  byId("search").addEventListener("input", ({ target }) =>
    go(addressOf(listing({ q: target.value })), view.q ? "replaceState" : "pushState"));
  byId("more").addEventListener("click", () => {
    const { length } = byId("items").children;
    go(addressOf({ pages: length / PAGE + 1 }), "replaceState");
    byId("items").children[length].focus();
  });
  byId("skip").addEventListener("click", () => byId("listing").focus());
  addEventListener("click", followLink);
  addEventListener("popstate", draw);
  addEventListener("resize", () => currentPair() && drawPlot(scopeOf(currentPair())));
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => { printing = type === "beforeprint"; draw(); });
  }
  byId("main").addEventListener("keydown", moveInTable);
  addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== byId("search")) {
      event.preventDefault();
      byId("search").focus();
    }
  });
}

drawCauses();
byId("main").hidden = false;
byId("controls").hidden = !report.pairs.length;
if (report.pairs.length) {
  listen();
  draw();
  if (view.item) leadTo("listing");
} else {
  fill("main", paragraphs(["This run has no results."]));
}
