/** The form of a site. It is sent as the JSON that the API takes. */
import { ask, clearProblems, readProblem, send, showProblem, text, toast } from "./console.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("site"));
let edited = false;

/** @type {(root: Element, selector: string) => HTMLInputElement[]} */
const all = (root, selector) => /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(selector)]);
/** @type {(root: Element, selector: string) => HTMLInputElement} */
const one = (root, selector) => /** @type {HTMLInputElement} */ (root.querySelector(selector));
/** @type {(name: string) => string} */
const field = (name) => one(form, `[name=${name}]`).value.trim();

/**
 * Reads a value, and gives its control the name by which a refusal will point at it.
 * @param {HTMLInputElement} control
 * @param {string} name
 */
function take(control, name) {
  control.name = name;
  return control.value;
}

/**
 * Rows by their keys. A key that stands twice makes the form invalid, since one row would be lost.
 * @param {string} rows
 * @param {(row: Element, key: string) => unknown} read
 */
function keyed(rows, read) {
  const found = new Map();
  for (const row of all(form, rows)) {
    const input = one(row, "[data-key]");
    const key = input.value.trim();
    input.setCustomValidity(found.has(key) ? text("js.sites.twice") : "");
    found.set(key, read(row, key));
  }
  return Object.fromEntries(found);
}

function readSite() {
  const errors = all(form, "[data-status]").flatMap((section) => {
    const parts = all(section, "[data-part]").filter((part) => part.value.trim());
    const error = Object.fromEntries(parts.map((part) => [part.dataset.part, part.value.trim()]));
    return parts.length ? [[section.dataset.status, error]] : [];
  });
  return {
    ...Object.fromEntries(
      ["url", "title", "language", "currency", "timeZone", "footer"].map((name) => [name, field(name)]),
    ),
    texts: keyed("[data-text]", (row, key) => take(one(row, "[data-value]"), `texts.${key}`)),
    menus: keyed("[data-menu]", (menu, key) =>
      all(menu, "[data-row]").map((row, index) => ({
        label: one(row, "[data-label]").value.trim(),
        url: take(one(row, "[data-url]"), `menus.${key}.${index}`).trim(),
      })),
    ),
    errors: Object.fromEntries(errors),
  };
}

/** @param {string} base the revision that this form replaces */
async function save(base) {
  const query = new URLSearchParams({ name: field("name"), note: field("note"), base });
  const response = await send(`/console/sites/save?${query}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(readSite()),
  });
  if (response.ok) {
    edited = false;
    return location.assign(response.headers.get("HX-Redirect") ?? location.href);
  }
  const problem = /** @type {ReturnType<typeof readProblem> & {revision?: number}} */ (
    readProblem(await response.text())
  );
  if (problem.revision && base === "0") return showProblem({ detail: text("js.sites.taken"), field: "name" }, form);
  if (problem.revision) {
    if (await ask(`${problem.detail} ${text("js.sites.overwrite")}`)) await save(String(problem.revision));
    return;
  }
  form.querySelector(`details:has([name="${CSS.escape(problem.field ?? "")}"])`)?.setAttribute("open", "");
  showProblem(problem, form);
}

function noteEdit() {
  edited = true;
  readSite();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  clearProblems(form);
  form.ariaBusy = "true";
  await save(form.dataset.base ?? "0").catch(() => toast(text("js.offline"), "danger"));
  form.ariaBusy = null;
});

form.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button[type=button]");
  if (!(button instanceof HTMLElement)) return;
  const row = button.closest("[data-row]");
  if (button.dataset.add) {
    const list = /** @type {Element} */ (button.parentElement?.previousElementSibling);
    list.append(
      /** @type {HTMLTemplateElement} */ (document.getElementById(button.dataset.add)).content.cloneNode(true),
    );
    list.lastElementChild?.querySelector("input")?.focus();
  }
  // The neighbour moves and not the row, which would lose the focus.
  if (button.dataset.action === "up" && row?.previousElementSibling) row.after(row.previousElementSibling);
  if (button.dataset.action === "down" && row?.nextElementSibling) row.before(row.nextElementSibling);
  if (button.dataset.action === "remove") {
    row?.parentElement?.nextElementSibling?.querySelector("button")?.focus();
    row?.remove();
  }
  noteEdit();
});

form.addEventListener("input", noteEdit);
addEventListener("beforeunload", (event) => edited && event.preventDefault());
