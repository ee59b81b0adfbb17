// A sentence with its marks: what the rules matched, what was searched for, and what differs.

const RIGHT_TO_LEFT = /^(ar|ara|arb|arz|ckb|dv|fa|fas|he|heb|pes|ps|sd|ug|ur|urd|yi)(_(?!Latn)|$)|_(Arab|Hebr)/;
const MOST_ALIGNED_WORDS = 600; // aligning takes quadratic time
const WORDS = new Intl.Segmenter("en", { granularity: "word" });

// Python counts code points, and JavaScript counts UTF-16 units.
function matchRanges(text, spans) {
  const points = [...text];
  const offset = (count) => points.slice(0, count).join("").length;
  return spans.map(([start, end, kind]) => [offset(start), offset(end), kind]);
}

// The words of each sentence that lie outside a longest common subsequence.
function differingRanges(...sentences) {
  const [one, other] = sentences.map((text) =>
    [...WORDS.segment(text)].filter(({ segment }) => segment.trim()));
  if (Math.max(one.length, other.length) > MOST_ALIGNED_WORDS) return [[], []];
  const alike = (i, j) => one[i].segment === other[j].segment;
  const common = Array.from({ length: one.length + 1 }, () => new Uint16Array(other.length + 1));
  for (let i = one.length - 1; i >= 0; i--) {
    for (let j = other.length - 1; j >= 0; j--) {
      common[i][j] = alike(i, j) ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const kept = new Set();
  for (let i = 0, j = 0; i < one.length && j < other.length;) {
    if (alike(i, j)) kept.add(one[i++]).add(other[j++]);
    else if (common[i + 1][j] >= common[i][j + 1]) i++;
    else j++;
  }
  return [one, other].map((words) => words.filter((word) => !kept.has(word))
    .map(({ segment, index }) => [index, index + segment.length, "differs"]));
}

function sentence(className, language, text, marks = []) {
  const ranges = [...marks, ...foundRanges(text, termsOf(view.q))];
  const cuts = [...new Set([0, text.length, ...ranges.flatMap(([start, end]) => [start, end])])]
    .sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, at) => {
    const kinds = ranges.filter(([from, to]) => from <= cuts[at] && end <= to).map((range) => range[2]);
    const piece = text.slice(cuts[at], end);
    return kinds.length ? element("mark", { class: kinds.join(" ") }, piece) : piece;
  });
  // The first letter alone would mislead for an Arabic sentence that starts with a Latin name.
  const dir = RIGHT_TO_LEFT.test(language) ? "rtl" : "auto";
  return element("p", { class: className, lang: language.replaceAll("_", "-"), dir }, pieces);
}
