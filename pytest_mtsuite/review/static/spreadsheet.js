// Exporting the view, and importing answers.

import { all, ask, byId, counted, element, prose, request } from "./page.js";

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

async function download(place, format) {
  const file = await (await request("download", { ...place, format })).blob();
  const link = element("a", { href: URL.createObjectURL(file), download: `queue.${format}` });
  link.click();
  return [prose("", `${link.download} is among your downloads.`)];
}

async function upload(form, imported) {
  const reply = await ask("upload", new FormData(form));
  form.reset();
  await imported(reply.edit);
  return [prose("", reply.summary), ...reply.refused.map((line) => prose("problem", line))];
}

export function openSpreadsheet(place, size, imported) {
  byId("export-what").textContent =
    `This view has ${counted(size, "output")}. ` +
    "The reader writes pass or fail in the verdict column, and sends the file back.";
  for (const button of all("[data-format]", dialog)) {
    button.onclick = () => reporting(() => download(place, button.dataset.format));
  }
  byId("import").onsubmit = (event) => {
    event.preventDefault();
    reporting(() => upload(event.target, imported));
  };
  result.replaceChildren();
  dialog.showModal();
}
