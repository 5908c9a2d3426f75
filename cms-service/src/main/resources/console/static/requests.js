/** Requests to the console. When the sign-in has ended, they wait for a new one and go again, so nothing typed is lost. */
import { clearProblems, readProblem, showProblem, text, toast } from "./feedback.js";

const SIGN_IN = "/console/sign-in";
const CARRIED_TOAST = "vitrine.toast";
const meta = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=csrf-token]"));
/** @type {Promise<boolean> | undefined} */
let renewal;

export function csrfHeader() {
  return { "X-CSRF-Token": meta.content };
}

/** Takes the present sign-in's CSRF token, and tells whether there is a sign-in. */
async function refresh() {
  const state = await (await fetch("/console/session", { headers: csrfHeader() })).json();
  meta.content = state.csrf;
  for (const field of document.querySelectorAll("input[name=_csrf]")) field.setAttribute("value", state.csrf);
  return Boolean(state.name);
}

async function signInAgain() {
  const dialog = document.getElementById("sign-in-again");
  if ((await refresh()) || !(dialog instanceof HTMLDialogElement)) return true;
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("sign-in-form"));
  dialog.append(template.content.cloneNode(true));
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  const done = new AbortController();
  const check = async () => (await refresh()) && dialog.close("signed-in");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await refresh();
    if (await submit(form)) await check();
  });
  // The person may sign in in another tab, as they must with a provider.
  addEventListener("focus", check, { signal: done.signal });
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  done.abort();
  form.remove();
  return dialog.returnValue === "signed-in";
}

/** Whether a request that got a 401 is worth sending again. All that wait share one dialog. */
export function renew() {
  renewal ??= signInAgain().finally(() => {
    renewal = undefined;
  });
  return renewal;
}

/**
 * Shows the toast that an answer brings, on the next screen if it leads to one.
 * @param {string | null} header
 * @param {boolean} leaving
 */
export function announce(header, leaving) {
  if (!header) return;
  if (leaving) sessionStorage.setItem(CARRIED_TOAST, decodeURIComponent(header));
  else toast(decodeURIComponent(header));
}

export function showCarriedToast() {
  const message = sessionStorage.getItem(CARRIED_TOAST);
  sessionStorage.removeItem(CARRIED_TOAST);
  if (message) toast(message);
}

/**
 * `fetch`, with the CSRF token, a new sign-in if one is needed, and the answer's toast.
 * @param {string | URL} url
 * @param {RequestInit} [options]
 */
export async function send(url, options = {}) {
  const attempt = () =>
    fetch(url, { ...options, headers: { ...Object.fromEntries(new Headers(options.headers)), ...csrfHeader() } });
  let response = await attempt();
  // The dialog's own request must not wait for the dialog.
  if (response.status === 401 && !(renewal && url === SIGN_IN) && (await renew())) response = await attempt();
  announce(response.headers.get("Vitrine-Toast"), response.headers.has("HX-Redirect"));
  return response;
}

/**
 * Posts a form. If it is refused, shows why and gives null.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
export async function submit(form, button) {
  if (form.ariaBusy === "true") return null;
  const fields = new FormData(form, button);
  const multipart = form.getAttribute("enctype") === "multipart/form-data";
  const body = multipart ? fields : new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  clearProblems(form);
  form.ariaBusy = "true";
  try {
    const response = await send(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href, {
      method: "POST",
      body,
    });
    if (response.ok) return response;
    showProblem(readProblem(await response.text()), form);
  } catch {
    toast(text("js.offline"), "danger");
  } finally {
    form.ariaBusy = null;
  }
  return null;
}
