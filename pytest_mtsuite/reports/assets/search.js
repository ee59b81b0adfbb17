// Words and quoted phrases, found whatever their case, and with or without Arabic and Hebrew vowels.

const UNWRITTEN = /[\u0591-\u05bd\u05bf-\u05c2\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u00ad]|(?<=I)\u0307/g;
const LETTER = /\P{M}[\p{M}\u1160-\u11ff]*|\p{M}+/gu;

// Upper case has the last word, since it makes SS of ß, and one letter of both sigmas.
const folded = (text) => text.toLowerCase().toUpperCase().normalize("NFD").replace(UNWRITTEN, "")
  .normalize("NFC").replaceAll("’", "'").replaceAll("\u0671", "\u0627").replace(/\s/g, " ");

const termsOf = (query) => [...query.matchAll(/["“„]([^"“”]+)["“”]?|[^\s"“”„]+/g)]
  .map(([word, phrase]) => folded(phrase ?? word)).filter((term) => term.trim());

// An id counts only as a whole, since ids often hold the name of their category.
function matches(item, outputs, terms) {
  item.folded ??= {
    id: folded(item.id),
    own: folded(item.source) + "\n" + folded(item.context ?? "") + "\n" + folded(item.reference ?? ""),
    outputs: item.outputs.map(([text]) => folded(text ?? "")),
  };
  return terms.every((term) => item.folded.id === term || item.folded.own.includes(term)
    || outputs.some((at) => item.folded.outputs[at].includes(term)));
}

function foundRanges(text, terms) {
  if (!terms.length) return [];
  const letters = [...text.matchAll(LETTER)].flatMap(({ 0: letter, index }) =>
    folded(letter).split("").map((unit) => ({ unit, start: index, end: index + letter.length })));
  const whole = letters.map(({ unit }) => unit).join("");
  const ranges = [];
  for (const term of terms) {
    for (let at = whole.indexOf(term); at >= 0; at = whole.indexOf(term, at + term.length)) {
      ranges.push([letters[at].start, letters[at + term.length - 1].end, "found"]);
    }
  }
  return ranges;
}
