// The list of items, and the filters with their counts.

const PAGE = 20;
const LEFT_OUT = "Left out";
const FIRST_FILTERS = ["Red", "Regressed", "Fixed", "Any fault", "Failed", "Undecided", "Flaky", "Errors", "Findings"];

const betterIn = (system) => `Better in ${system}`;
const movesAsFilters = ([first, second]) => ({ lost: betterIn(first), gained: betterIn(second) });

// Each filter says whether it wants an item, given the states of the systems that are shown.
function filtersOf({ pair, systems, of }) {
  const tags = new Set(itemsOf(pair).states.flatMap((state) => state.tags));
  const looksAt = systems.flatMap((system, at) => (!of || system === of ? [at] : []));
  const filters = new Map([["All", () => true]]);
  for (const tag of new Set([...FIRST_FILTERS, ...tags, view.show])) {
    if (tags.has(tag) || (tag === view.show && !filters.has(tag))) {
      filters.set(tag, (states) => looksAt.some((at) => states[at]?.tags.includes(tag)));
    }
  }
  if (systems.length > 1) {
    filters.set("Systems differ", (states) => new Set(states
      .filter((state) => state && state.share !== null).map(({ verdict, share }) => verdict + share)).size > 1);
  }
  for (const [at, system] of systems.length === 2 ? systems.entries() : []) {
    filters.set(betterIn(system), (states) => states[at]?.share > (states[1 - at]?.share ?? 1));
  }
  if (pair.series.length) filters.set("Broke", (_, item) => item.brokeIn?.some((name) => !of || name === of));
  if (itemsOf(pair).items.some((item) => item.leftOut)) filters.set(LEFT_OUT, (_, item) => item.leftOut);
  return filters;
}

function itemsByFilter(scope) {
  const { items, paths, states } = itemsOf(scope.pair);
  const [terms, filters] = [termsOf(view.q), filtersOf(scope)];
  const places = scope.systems.map((system) => scope.pair.systems.indexOf(system));
  const found = new Map([...filters.keys()].map((name) => [name, []]));
  for (const item of items) {
    if (!scope.path.every((name, depth) => paths[item.path][depth] === name)) continue;
    const results = places.map((at) => item.results[at]);
    if (terms.length && !matches(item, results.flatMap((result) => result?.slice(1).flat() ?? []), terms)) continue;
    const own = results.map((result) => states[result?.[0]]);
    for (const [name, wants] of filters) {
      // What is in no rate is in no count, but an item that came later can break too.
      const counts = !item.leftOut || name === LEFT_OUT || name === "Broke";
      if (counts && wants(own, item)) found.get(name).push(item);
    }
  }
  return found;
}

function drawItems(scope) {
  const found = itemsByFilter(scope);
  const family = (name) => name.split(": ")[0];
  const offered = [...found].filter(([name]) => !found.has(family(name)) || [name, family(view.show)].includes(family(name)));
  const families = Map.groupBy(offered, ([name]) => family(name));
  fill("filters", [...families.values()].flat().map(([name, items]) => link(listing({ show: name }), {
    "data-key": ["show", name], "aria-current": String(name === view.show && !view.item),
  }, isolated(name), ` (${number(items.length)})`)));
  const items = view.item ? itemsOf(scope.pair).items.filter(({ id }) => id === view.item) : found.get(view.show);
  const shown = items.slice(0, PAGE * Math.max(1, Number(view.pages) || 1));
  fill("items");
  for (const item of shown) byId("items").append(itemCard(scope, item));
  fill("count", `${number(shown.length)} of ${number(items.length)} items shown.`);
  fill("chosen-title", isolated(titleOf(scope.path)));
  fill("wider", (view.item || scope.path.length > 0) && (view.item
    ? link({ item: "" }, { "data-key": "wider" }, "Show the list")
    : link(listing({ group: [] }), { "data-key": "wider" }, "Show all categories")));
  byId("more").hidden = shown.length === items.length;
}
