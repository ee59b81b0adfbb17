// One group's rates with their intervals: a row for each system, or a line through checkpoints.

const LETTER_WIDTH = 7;

function percentAxis(scores) {
  const least = Math.min(...scores.map((score) => Number(score.low)));
  const most = Math.max(...scores.flatMap((score) => [Number(score.high), Number(score.estimate)]));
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

function markers(system, score, at) {
  const point = (kind, percent) => {
    const [cx, cy] = at(percent);
    return shape("circle", { class: kind, cx, cy, r: 4 });
  };
  return shape("g", {}, shape("title", {}, describe(system, score)),
    shape("polyline", { class: "reach", points: [at(score.low), at(score.high)].join(" ") }),
    score.estimate && point("estimate", score.estimate), point("dot", score.rate));
}

function rowsPlot(systems, scores, width) {
  const axis = percentAxis(scores);
  const names = systems.map(({ name }) => shortened(name, Math.floor(width / 3 / LETTER_WIDTH)));
  const left = Math.max(...names.map((name) => name.length)) * LETTER_WIDTH + 20;
  const rowHeight = systems.length > MANY_SYSTEMS ? 20 : 34;
  const bottom = systems.length * rowHeight + 6;
  const x = (percent) => left + axis.share(percent) * (width - left - 20);
  const grid = axis.ticks.flatMap((tick) => [
    shape("line", { class: "grid", x1: x(tick), x2: x(tick), y1: 0, y2: bottom }),
    label(x(tick), bottom + 15, "middle", `${tick}%`),
  ]);
  const rows = scores.flatMap((score, index) => {
    const y = (index + 0.6) * rowHeight;
    return [
      label(left - 12, y + 4, "end", names[index]),
      markers(systems[index], score, (percent) => [x(percent), y]),
    ];
  });
  return { height: bottom + 22, shapes: [...grid, ...rows] };
}

function trendPlot(systems, scores, width) {
  const axis = percentAxis(scores);
  const [left, right, top, bottom] = [46, width - 36, 10, 240];
  const steps = systems.map(({ step }, index) => step ?? index);
  const x = (index) => left + 12 + ((steps[index] - steps[0]) / (steps.at(-1) - steps[0])) * (right - left - 12);
  const y = (percent) => bottom - axis.share(percent) * (bottom - top);
  const through = (key) => scores.map((score, index) => [x(index), y(score[key])]);
  const grid = axis.ticks.flatMap((tick) => [
    shape("line", { class: "grid", x1: left, x2: width, y1: y(tick), y2: y(tick) }),
    label(left - 6, y(tick) + 4, "end", `${tick}%`),
  ]);
  let free = 0;
  const names = systems.flatMap(({ name, step }, index) => {
    const text = step === null ? shortened(name, 10) : String(step);
    const half = (text.length * LETTER_WIDTH) / 2;
    if (x(index) - half < free) return [];
    free = x(index) + half + 8;
    return [label(x(index), bottom + 18, "middle", text)];
  });
  const line = [
    shape("polygon", { class: "band", points: [...through("low"), ...through("high").reverse()].join(" ") }),
    shape("polyline", { class: "path", points: through("rate").join(" ") }),
    ...scores.map((score, index) => markers(systems[index], score, (percent) => [x(index), y(percent)])),
  ];
  return { height: bottom + 26, shapes: [...grid, ...names, ...line] };
}

function drawPlot({ pair, group, trend }, confidence) {
  const svg = byId("plot");
  const { height, shapes } = (trend ? trendPlot : rowsPlot)(pair.systems, group.scores, svg.clientWidth);
  const described = group.scores.map((score, index) => describe(pair.systems[index], score));
  svg.setAttribute("height", height);
  svg.setAttribute("aria-label", described.join(". "));
  svg.replaceChildren(...shapes);
  byId("plot-title").textContent = titleOf(group.path);
  byId("plot-note").textContent = `Pass rates with ${confidence} Wilson intervals.`
    + (group.scores.some((score) => score.estimate) ? " A ring is an estimated rate." : "");
}
