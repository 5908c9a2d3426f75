/** The page editor's screen. */
import { text, toast } from "../console.js";
import { address, paced, parse } from "./calls.js";
import { byId } from "./dom.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { Preview } from "./preview.js";

const start = parse(byId("editor").dataset.start ?? "");
const draft = new Draft(start);
const form = new Form(byId("form"), start.form, draft);
const preview = new Preview(byId("stage"));
const record = /** @type {HTMLInputElement | null} */ (document.getElementById("record"));
const [undo, redo, retry, flaws] = /** @type {[HTMLButtonElement, HTMLButtonElement, HTMLElement, HTMLElement]} */ (
  ["undo", "redo", "retry", "flaws"].map(byId)
);

const render = () =>
  preview.load(address("pages/preview", { url: draft.url, id: record?.value ?? "" }), {
    template: draft.template,
    data: draft.data,
  });
const renderSoon = paced(90, render);
renderSoon();
record?.addEventListener("input", renderSoon);

preview.onchoose = (pointer) => form.show(pointer);
byId("form").addEventListener("reveal", (event) => {
  const { pointer, changed } = /** @type {CustomEvent} */ (event).detail;
  if (changed) preview.revealNext(pointer);
  else preview.reveal(pointer);
});

draft.addEventListener("change", () => {
  renderSoon();
  undo.disabled = draft.past.length === 0;
  redo.disabled = draft.future.length === 0;
  byId("title").textContent = typeof draft.data.title === "string" ? draft.data.title : draft.url;
});
draft.addEventListener("status", () => {
  const { tone, message } = draft.status;
  Object.assign(byId("status"), { textContent: tone ? text("js.editor.unsaved") : message, className: tone });
  byId("trouble").hidden = !tone;
  byId("trouble-text").textContent = message;
  // The other editor chose another template, which has another form.
  if (!draft.unsaved && draft.template !== start.template) location.reload();
});

let ahead = draft.ahead;
function showFlaws() {
  flaws.hidden = draft.flaws.length === 0;
  flaws.textContent = text("js.editor.flaws", draft.flaws.length);
  if (ahead !== draft.ahead) document.body.dispatchEvent(new Event("standing"));
  ahead = draft.ahead;
}
showFlaws();
draft.addEventListener("saved", showFlaws);

flaws.onclick = () => form.show(draft.flaws[0]?.pointer ?? "");
undo.onclick = () => draft.undo();
redo.onclick = () => draft.redo();
retry.onclick = () => draft.save();

document.addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  const flaw = /** @type {HTMLElement | null} */ (target.closest("[data-flaw]"));
  flaw?.closest("dialog")?.close();
  if (flaw) form.show(flaw.dataset.flaw ?? "");
  const link = /** @type {HTMLAnchorElement | null} */ (target.closest("a[href]:not([target], [href^='#'])"));
  if (!link || !draft.unsaved || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  await draft.save();
  location.assign(link.href);
});

// A dialog speaks of the saved draft, so it waits for the save.
document.addEventListener("htmx:confirm", async (event) => {
  const { elt, issueRequest } = /** @type {CustomEvent} */ (event).detail;
  if (!draft.unsaved || !elt.closest(".editor-bar .actions")) return;
  event.preventDefault();
  if (await draft.save()) issueRequest(true);
  else toast(draft.status.message, "danger");
});

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
  const key = event.key.toLowerCase();
  const typing = /** @type {Element} */ (event.target).matches("input, textarea, [contenteditable]");
  if (key === "s") draft.save();
  else if (key === "z" && !typing) draft[event.shiftKey ? "redo" : "undo"]();
  else return;
  event.preventDefault();
});

addEventListener("beforeunload", (event) => draft.unsaved && event.preventDefault());
