/** The behaviour that every screen has, and what a feature's own module may import. */
import { ask, clearProblems, readProblem, showProblem, text, toast } from "./feedback.js";
import { announce, csrfHeader, renew, send, showCarriedToast, submit } from "./requests.js";

export { ask, clearProblems, readProblem, send, showProblem, submit, text, toast };

/**
 * @typedef {object} HtmxDetail
 * @property {Element} elt
 * @property {XMLHttpRequest} xhr
 * @property {Record<string, string>} headers
 * @property {string | null} question
 * @property {(confirmed: boolean) => void} issueRequest
 */

/**
 * @param {string} name
 * @param {(detail: HtmxDetail, event: Event) => unknown} listener
 */
function onHtmx(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail, event));
}

/** @type {WeakMap<Element, () => void>} */
const repeats = new WeakMap();
/** @type {WeakSet<Element>} */
const repeated = new WeakSet();

onHtmx("confirm", async ({ elt, question, issueRequest }, event) => {
  repeats.set(elt, () => issueRequest(true));
  repeated.delete(elt);
  if (!question) return;
  event.preventDefault();
  if (await ask(question)) issueRequest(true);
});
onHtmx("configRequest", ({ elt, headers }) => {
  Object.assign(headers, csrfHeader());
  clearProblems(elt);
});
onHtmx("beforeOnLoad", ({ xhr }) => {
  announce(
    xhr.getResponseHeader("Vitrine-Toast"),
    Boolean(xhr.getResponseHeader("HX-Redirect") ?? xhr.getResponseHeader("HX-Refresh")),
  );
});
onHtmx("responseError", async ({ elt, xhr }) => {
  if (xhr.status !== 401 || repeated.has(elt) || !(await renew()))
    return showProblem(readProblem(xhr.responseText), elt.closest("form"));
  repeated.add(elt);
  repeats.get(elt)?.();
});
onHtmx("sendError", () => toast(text("js.offline"), "danger"));
onHtmx("load", ({ elt }) => {
  localiseTimes(elt);
  if (elt instanceof HTMLDialogElement && elt.parentElement?.id === "dialogs") elt.showModal();
});

// A plain form is posted from here too, so that a refusal leaves it as it was typed.
addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = event.submitter;
  const method = button?.getAttribute("formmethod") ?? form.getAttribute("method");
  if (event.defaultPrevented || method !== "post" || form.hasAttribute("target")) return;
  event.preventDefault();
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (question && !(await ask(question))) return;
  const response = await submit(form, button);
  if (response) location.assign(response.headers.get("HX-Redirect") ?? location.pathname + location.search);
});

document.addEventListener("click", async (event) => {
  const control = event.target instanceof Element && event.target.closest("[data-open], [data-close], [data-copy]");
  if (!(control instanceof HTMLElement)) return;
  const { open, copy } = control.dataset;
  if (open) /** @type {HTMLDialogElement} */ (document.getElementById(open)).showModal();
  else if (copy === undefined) control.closest("dialog")?.close();
  else {
    // There is no clipboard on plain HTTP, except on this machine.
    try {
      await navigator.clipboard.writeText(copy);
      toast(text("js.copied"));
    } catch {
      toast(text("js.not-copied"), "danger");
    }
  }
});

document.addEventListener(
  "close",
  ({ target }) => {
    if (!(target instanceof HTMLDialogElement)) return;
    const onward = target.querySelector("a[data-on-close]");
    if (onward instanceof HTMLAnchorElement) onward.click();
    if (target.parentElement?.id === "dialogs") target.remove();
  },
  true,
);

document.addEventListener("keydown", (event) => {
  const typing =
    event.target instanceof HTMLElement &&
    (event.target.isContentEditable || event.target.matches("input, textarea, select"));
  const search = document.querySelector("main input[type=search]");
  if (event.key !== "/" || typing || !(search instanceof HTMLElement)) return;
  event.preventDefault();
  search.focus();
});

const times = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
const exactTimes = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "full", timeStyle: "long" });

/** @param {Element} root */
function localiseTimes(root) {
  for (const time of /** @type {NodeListOf<HTMLTimeElement>} */ (root.querySelectorAll("time[data-local][datetime]"))) {
    const instant = new Date(time.dateTime);
    time.textContent = times.format(instant);
    time.title = exactTimes.format(instant);
  }
}

localiseTimes(document.body);
showCarriedToast();
