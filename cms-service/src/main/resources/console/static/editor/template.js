/** The template editor's screen. */
import { ask, text, toast } from "../console.js";
import { address, call, Failure, paced, parse, report } from "./calls.js";
import { byId } from "./dom.js";
import { Preview } from "./preview.js";

/** @typedef {{message: string, line?: number, column?: number}} Fault */

/** @type {{name: string, source: string, form: string, revision: number}} */
const saved = parse(byId("editor").dataset.start ?? "");
const ace = /** @type {any} */ (window).ace;
ace.config.set("useStrictCSP", true);
/** @param {string} content @param {string} mode */
const session = (content, mode) => {
  const made = ace.createEditSession(content);
  made.setOptions({ useWorker: false, tabSize: 2, wrap: true, mode: `ace/mode/${mode}` });
  return made;
};
const sessions = { source: session(saved.source, "html"), form: session(saved.form, "json") };
const code = ace.edit(byId("code"), {
  showPrintMargin: false,
  fontSize: 13,
  enableKeyboardAccessibility: true,
  readOnly: !document.getElementById("save"),
});
code.setSession(sessions.source);
const preview = new Preview(byId("stage"));
const [page, record] = /** @type {[HTMLInputElement, HTMLInputElement]} */ (["page", "record"].map(byId));

// Ace gives every line the same ending, which is no edit.
let clean = texts();
function texts() {
  return { source: String(sessions.source.getValue()), form: String(sessions.form.getValue()) };
}
const unsaved = () => JSON.stringify(texts()) !== JSON.stringify(clean);

const check = paced(250, async () => {
  try {
    const tried = await call(
      address("templates/try", { name: saved.name, url: page.value, id: record.value }),
      texts(),
    );
    showFaults(tried);
    await preview.show(tried.rendering ?? {});
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    await preview.show({ error: failure.message });
  }
});

/** @param {{source?: Fault, form?: Fault}} faults */
function showFaults(faults) {
  const bar = byId("fault");
  bar.hidden = true;
  for (const name of /** @type {const} */ (["form", "source"])) {
    const fault = faults[name];
    const row = (fault?.line ?? 1) - 1;
    sessions[name].setAnnotations(fault ? [{ row, text: fault.message, type: "error" }] : []);
    if (!fault) continue;
    Object.assign(bar, { hidden: false, textContent: fault.message });
    bar.onclick = () => {
      byId(`tab-${name}`).click();
      code.gotoLine(row + 1, (fault.column ?? 1) - 1);
      code.focus();
    };
  }
}

function showStatus() {
  byId("status").textContent = unsaved()
    ? text("js.editor.unsaved")
    : saved.revision
      ? text("js.template.revision", saved.revision)
      : "";
}

async function save() {
  const sent = texts();
  const form = sent.form === clean.form ? saved.form : sent.form;
  const answer = await call(address("templates/save", { name: saved.name }), {
    source: sent.source,
    form,
    revision: saved.revision,
    formBefore: saved.form,
  });
  showFaults(answer);
  if (answer.source ?? answer.form) return toast(text("js.template.not-saved"), "danger");
  if (answer.conflict) {
    if (!(await ask(answer.conflict))) return;
    Object.assign(saved, { revision: answer.revision, form: answer.formNow });
    return save();
  }
  Object.assign(saved, { revision: answer.revision, form: answer.formNow });
  clean = sent;
  showStatus();
  toast(text("js.template.saved"));
  document.body.dispatchEvent(new Event("revised"));
}

for (const [name, each] of Object.entries(sessions)) {
  each.on("change", () => {
    showStatus();
    check();
  });
  byId(`tab-${name}`).addEventListener("click", () => code.setSession(each));
}
for (const input of [page, record]) input.addEventListener("change", check);

for (const tab of document.querySelectorAll("[role=tab]")) {
  tab.addEventListener("click", () => {
    for (const other of tab.parentElement?.querySelectorAll("[role=tab]") ?? []) {
      other.ariaSelected = String(other === tab);
      const panel = other.getAttribute("aria-controls");
      if (panel) byId(panel).hidden = other !== tab;
    }
  });
}

document.addEventListener("click", async ({ target }) => {
  const { revision, page: url } =
    /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-revision], [data-page]"))
      ?.dataset ?? {};
  if (url) {
    page.value = url;
    byId("tab-preview").click();
    check();
  }
  const old = revision && (await call(address("templates/source", { name: saved.name, revision })).catch(report));
  if (!old) return;
  byId("tab-source").click();
  // As an edit, so that it can be undone.
  code.setValue(old.source, -1);
});

document.getElementById("save")?.addEventListener("click", () => save().catch(report));
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
  event.preventDefault();
  document.getElementById("save")?.click();
});
addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
showStatus();
check();
