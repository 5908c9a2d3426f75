/** Previews the chosen file whenever a choice changes, and imports it on submit. */
import { clearProblems, readProblem, send, showProblem, text, toast } from "./console.js";

const PATH = "/console/catalog/import";
const form = /** @type {HTMLFormElement} */ (document.getElementById("import"));
const result = /** @type {HTMLElement} */ (document.getElementById("result"));
const progress = /** @type {HTMLElement} */ (document.getElementById("progress"));
let latest = new AbortController();

/** @param {boolean} dryRun */
function body(dryRun) {
  const data = new FormData(form);
  /** @param {string} name */
  const typed = (name) => String(data.get(name) ?? "").trim();
  const selects = /** @type {NodeListOf<HTMLSelectElement>} */ (form.querySelectorAll("[data-column]"));
  const choices = {
    dryRun,
    mine: form.dataset.mine === "true",
    skipBadRows: data.has("skipBadRows"),
    charset: typed("charset"),
    currency: typed("currency") || typed("mappedCurrency"),
    saveAs: typed("saveAs"),
    columns: Object.fromEntries([...selects].map((select) => [select.dataset.column, select.value])),
    minorUnits: data.has("minorUnits"),
    imageBase: typed("imageBase"),
  };
  return new Blob([JSON.stringify(choices), "\n", data.get("file") ?? ""], { type: "application/octet-stream" });
}

/** @param {{stage: string, percent: number}} state */
function show({ stage, percent }) {
  /** @type {HTMLElement} */ (progress.querySelector("span")).textContent = text(`js.import.${stage}`);
  const bar = /** @type {HTMLProgressElement} */ (progress.querySelector("progress"));
  if (percent > 0) bar.value = percent;
  else bar.removeAttribute("value");
  progress.hidden = false;
}

/** @param {boolean} dryRun */
async function run(dryRun) {
  latest.abort();
  latest = new AbortController();
  const own = latest;
  const job = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const request = { method: "POST", body: body(dryRun), signal: own.signal };
  const polling = setInterval(async () => {
    const state = await fetch(`${PATH}/progress?job=${job}`).then(
      (answer) => (answer.ok ? answer.json() : null),
      () => null,
    );
    if (state && !own.signal.aborted) show(state);
  }, 400);
  clearProblems(form);
  form.ariaBusy = "true";
  if (!dryRun) {
    result.hidden = true;
    /** @type {HTMLElement} */ (document.getElementById("choose")).hidden = true;
    show({ stage: "sending", percent: 0 });
  }
  let done = false;
  try {
    const response = await send(`${PATH}?job=${job}`, request);
    const answer = await response.text();
    const focused = document.activeElement?.getAttribute("name");
    done = response.ok && !dryRun;
    result.hidden = false;
    if (response.ok) result.innerHTML = answer;
    else showProblem(readProblem(answer), form);
    /** @type {HTMLElement | null} */ (result.querySelector(done ? "h2" : `[name="${focused}"]`))?.focus();
  } catch {
    if (!own.signal.aborted) toast(text("js.offline"), "danger");
  } finally {
    clearInterval(polling);
    own.abort();
    if (own === latest) {
      form.ariaBusy = null;
      progress.hidden = true;
      result.hidden = false;
      /** @type {HTMLElement} */ (document.getElementById("choose")).hidden = done;
    }
  }
}

form.addEventListener("change", ({ target }) => {
  const name = /** @type {HTMLInputElement} */ (target).name;
  if (["skipBadRows", "saveAs", "imageBase"].includes(name)) return;
  // Another file, or another reading of it, has other columns.
  if (name === "file" || name === "charset") result.replaceChildren();
  if (/** @type {HTMLInputElement} */ (form.elements.namedItem("file")).files?.length) run(true);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter && !result.hidden) run(false);
});
