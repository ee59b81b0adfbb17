// The view: all that the reader has chosen. It lives in the address, and the page is drawn from it.

const [reportData, ...pairData] = document.querySelectorAll('script[type="application/json"]');
const report = JSON.parse(reportData.textContent);

const FEW_PAIRS = 3;
const ALL_PAIRS = "all";
const PLAIN_VIEW = {
  pair: report.pairs.length > FEW_PAIRS ? ALL_PAIRS : report.pairs[0]?.pair,
  group: [], // a category, then perhaps a phenomenon
  item: "",
  system: [], // those shown; none means all
  of: "", // the system that the filter looks at
  show: "All",
  q: "",
  pages: 1,
  toggled: [], // the categories that are folded or unfolded by hand
  phenomena: report.expanded,
  intervals: report.intervals,
  counts: false,
  sort: [], // a direction, then a column
  ranked: false,
  trend: true,
};

let view;

const groupView = ({ path: [pair, ...group], show }, of) => ({ ...PLAIN_VIEW, pair, group, show, of });

function viewInAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const cause = report.causes.find(({ holds, groups }) => holds === false && groups.length);
  if (!location.hash && cause) return groupView(cause.groups[0], cause.system);
  return Object.fromEntries(Object.entries(PLAIN_VIEW).map(([key, plain]) => {
    if (Array.isArray(plain)) return [key, given.getAll(key)];
    if (!given.has(key)) return [key, plain];
    return [key, typeof plain === "boolean" ? given.get(key) === "true" : given.get(key)];
  }));
}

function addressOf(changes) {
  const wanted = Object.entries({ ...view, ...changes })
    .filter(([key, value]) => key === "pair" || String(value) !== String(PLAIN_VIEW[key]));
  return `#${new URLSearchParams(wanted.flatMap(([key, value]) => [value].flat().map((each) => [key, each])))}`;
}

// Another list of items starts at its top.
const listing = (changes) => ({ item: "", pages: 1, ...changes });

// A link's key finds it again after the page is drawn anew, so that it keeps the focus.
const link = (changes, attributes, ...children) =>
  element("a", { href: addressOf(changes), ...attributes }, ...children);

// What the view means in its pair. A choice that the pair cannot meet is kept for the next one.
function scopeOf(pair) {
  const chosen = pair.systems.filter((name) => view.system.includes(name));
  const systems = chosen.length ? chosen : pair.systems;
  const lines = pair.rates ? [...pair.rates.body, ...pair.rates.foot] : [];
  const line = [view.group, view.group.slice(0, 1), []]
    .map((path) => lines.find((each) => same(each.path, path))).find(Boolean);
  const rate = (name) => figureOf(line && cellOf(pair.rates, line, name, "rate")) ?? -1;
  return {
    pair,
    line,
    path: line?.path ?? [],
    systems: view.ranked ? systems.toSorted((one, other) => rate(other) - rate(one)) : systems,
    of: systems.length > 1 && systems.includes(view.of) ? view.of : "",
  };
}

const pointOf = (pair, system) =>
  pair.series.flatMap(({ points }) => points).find((point) => point.system === system);

function itemsOf(pair) {
  return pair.data ??= JSON.parse(pairData[report.pairs.indexOf(pair)].textContent);
}
