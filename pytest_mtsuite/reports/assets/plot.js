// One group's rates with their intervals: a row for each system, or lines by date or by step.

const LETTER_WIDTH = 7;

function scoresOf({ pair, line, systems }) {
  return systems.flatMap((system) => {
    const [text, , [low, high], estimate] = cellOf(pair.rates, line, system, "rate") ?? ["", null, []];
    const description = `${system}: ${text} [${low}, ${high}]`;
    return low ? [{ system, description, low, high, rate: parseFloat(text), estimate: parseFloat(estimate) }] : [];
  });
}

function percentAxis(scores) {
  const least = Math.min(...scores.map((score) => Number(score.low)));
  const most = Math.max(...scores.flatMap((score) => [Number(score.high), score.estimate || 0]));
  const step = [1, 2, 5, 10].find((size) => most - least <= 4 * size) ?? 20;
  const start = Math.min(Math.floor(least / step) * step, 100 - step);
  const count = Math.max(1, Math.ceil((most - start) / step));
  return {
    ticks: Array.from({ length: count + 1 }, (_, index) => start + index * step),
    share: (percent) => (percent - start) / (count * step),
  };
}

function shortened(text, most) {
  const letters = [...text];
  if (letters.length <= most) return text;
  const half = Math.floor((most - 1) / 2);
  return `${letters.slice(0, half).join("")}…${letters.slice(-half).join("")}`;
}

const label = (x, y, anchor, text) => shape("text", { x, y, "text-anchor": anchor }, text);

function markers(score, at) {
  const point = (kind, percent) => {
    const [cx, cy] = at(percent);
    return shape("circle", { class: kind, cx, cy, r: 4 });
  };
  return shape("g", {}, shape("title", {}, score.description, score.when && `, ${score.when}`),
    shape("polyline", { class: "reach", points: [at(score.low), at(score.high)].join(" ") }),
    score.estimate && point("estimate", score.estimate), point("dot", score.rate));
}

function rowsPlot(scores, axis, width, top) {
  const names = scores.map(({ system }) => shortened(system, Math.floor(width / 3 / LETTER_WIDTH)));
  const left = Math.max(...names.map((name) => name.length)) * LETTER_WIDTH + 20;
  const rowHeight = scores.length > MANY_COLUMNS ? 18 : 28;
  const bottom = top + scores.length * rowHeight + 6;
  const x = (percent) => left + axis.share(percent) * (width - left - 20);
  const grid = axis.ticks.map((tick) => [
    shape("line", { class: "grid", x1: x(tick), x2: x(tick), y1: top, y2: bottom }),
    label(x(tick), bottom + 15, "middle", `${tick}%`),
  ]);
  const rows = scores.map((score, index) => {
    const y = top + (index + 0.6) * rowHeight;
    return [label(left - 12, y + 4, "end", names[index]), markers(score, (percent) => [x(percent), y])];
  });
  return { bottom: bottom + 22, shapes: [grid, rows] };
}

function trendPlot(points, axis, width, start, name) {
  const [left, right, top, bottom] = [70, width - 40, start + 22, start + 200];
  const [first, last] = [points[0].place, points.at(-1).place];
  const x = ({ place }) => left + ((place - first) / (last - first || 1)) * (right - left);
  const y = (percent) => bottom - axis.share(percent) * (bottom - top);
  const through = (key) => points.map((point) => [x(point), y(point[key])]);
  const grid = axis.ticks.map((tick) => [
    shape("line", { class: "grid", x1: 46, x2: width, y1: y(tick), y2: y(tick) }),
    label(40, y(tick) + 4, "end", `${tick}%`),
  ]);
  let free = 0;
  const labels = points.map((point) => {
    const half = (point.label.length * LETTER_WIDTH) / 2;
    if (x(point) - half < free) return null;
    free = x(point) + half + 8;
    return label(x(point), bottom + 18, "middle", point.label);
  });
  const line = [
    shape("polygon", { class: "band", points: [...through("low"), ...through("high").reverse()].join(" ") }),
    shape("polyline", { class: "path", points: through("rate").join(" ") }),
    points.map((point) => markers(point, (percent) => [x(point), y(percent)])),
  ];
  return { bottom: bottom + 26, shapes: [name && label(46, start + 12, "start", name), grid, labels, line] };
}

function drawPlot(scope) {
  const svg = byId("plot");
  const scores = scope.line ? scoresOf(scope) : [];
  byId("chart").hidden = !scores.length;
  if (!scores.length) return;
  const named = new Map(scores.map((score) => [score.system, score]));
  const series = scope.pair.series.map(({ name, points }) => ({
    name,
    points: points.filter(({ system }) => named.has(system)).map((point) => ({ ...point, ...named.get(point.system) })),
  })).filter(({ points }) => points.length > 2);
  const lines = view.trend ? series : [];
  // A system that has no date or step gets a row, since any place on the line would be made up.
  const apart = scores.filter(({ system }) => !lines.some(({ points }) => points.some((each) => each.system === system)));
  const [axis, width, plots] = [percentAxis(scores), svg.clientWidth, []];
  const top = () => plots.at(-1)?.bottom ?? 0;
  for (const { name, points } of lines) plots.push(trendPlot(points, axis, width, top(), name));
  if (apart.length) plots.push(rowsPlot(apart, axis, width, top()));
  svg.setAttribute("viewBox", `0 0 ${width} ${top()}`);
  svg.setAttribute("aria-label", scores.map(({ description }) => description).join(". "));
  fill("plot", plots.map(({ shapes }) => shapes));
  byId("trend-choice").hidden = !series.length;
  fill("plot-note", `Pass rates with ${report.confidence} Wilson intervals.`,
    scores.some(({ estimate }) => estimate) && " A ring is an estimated rate.");
}
