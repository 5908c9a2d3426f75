/** Uploading on the assets' screen. */
import { byId } from "./dom.js";
import { chooseFiles, upload } from "./uploads.js";

/** @param {File[]} files @param {string} [replaced] the path that the file takes over */
async function uploadAll(files, replaced) {
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  const folder = /** @type {HTMLInputElement} */ (byId("folder")).value.split("/").filter((name) => name.trim());
  Object.assign(progress, { hidden: false, max: files.length + 1, value: 1 });
  for (const file of files) {
    await upload(file, replaced ?? [...folder, file.name].join("/"), Boolean(replaced));
    progress.value += 1;
  }
  progress.hidden = true;
  document.body.dispatchEvent(new Event("uploaded"));
}

byId("upload").onclick = async () => uploadAll(await chooseFiles({ multiple: true }));

document.addEventListener("click", async ({ target }) => {
  const path = /** @type {Element} */ (target).closest("[data-replace]")?.getAttribute("data-replace");
  if (path) uploadAll(await chooseFiles({}), path);
});

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  uploadAll([...(event.dataTransfer?.files ?? [])]);
});
