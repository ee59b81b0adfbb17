// Exporting the view, and importing answers.

import { all, ask, byId, counted, element, prose, request } from "./page.js";
import { query, state } from "./state.js";

const dialog = byId("spreadsheet-dialog");
const result = byId("spreadsheet-result");

async function reporting(work) {
  result.replaceChildren(prose("faint", "Working…"));
  try {
    result.replaceChildren(...(await work()));
  } catch (error) {
    result.replaceChildren(prose("problem", error.message));
  }
}

async function download(format) {
  const file = await (await request("download", { ...query(state.place), format })).blob();
  const link = element("a", { href: URL.createObjectURL(file), download: `queue.${format}` });
  link.click();
  return [prose("", `${link.download} is among your downloads.`)];
}

async function upload(form, imported) {
  const fields = new FormData(form);
  fields.set("reviewer", state.author);
  const reply = await ask("upload", fields);
  form.reset();
  await imported(reply.edit);
  return [prose("", reply.summary), ...reply.refused.map((line) => prose("problem", line))];
}

export function openSpreadsheet(imported) {
  const { view } = state.place;
  const answers = ["findings", "dismissed"].includes(view) ? "dismiss or keep" : "pass or fail";
  byId("import").elements.author.defaultValue = state.author;
  byId("export-what").textContent =
    `This view has ${counted(state.screen.counts[view], "output")}. ` +
    `The reader writes ${answers} in the verdict column, and sends the file back.`;
  for (const button of all("[data-format]", dialog)) {
    button.onclick = () => reporting(() => download(button.dataset.format));
  }
  byId("import").onsubmit = (event) => {
    event.preventDefault();
    reporting(() => upload(event.target, imported));
  };
  result.replaceChildren();
  dialog.showModal();
}
