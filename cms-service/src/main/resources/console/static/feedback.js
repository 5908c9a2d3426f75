/** What the console tells a person: texts, toasts, errors at fields, and questions. */

/** @typedef {{detail?: string, field?: string, roles?: string[]}} Problem RFC 9457 problem details */

/** @type {Record<string, string>} */
const texts = JSON.parse(document.body.dataset.texts ?? "{}");
const TOAST_MS = 5000;
const ERROR_TOAST_MS = 12000;
let errors = 0;

/**
 * A message whose key starts with `js.`, in the person's language.
 * @param {string} key
 * @param {...unknown} values for `{0}`, `{1}`, …
 */
export function text(key, ...values) {
  return (texts[key] ?? key).replace(/\{(\d+)\}/g, (_, index) => String(values[Number(index)]));
}

/**
 * @param {string} message
 * @param {"" | "danger"} [tone]
 */
export function toast(message, tone = "") {
  const shelf = /** @type {HTMLElement} */ (document.getElementById("toasts"));
  for (const shown of shelf.querySelectorAll(".toast")) if (shown.firstChild?.textContent === message) shown.remove();
  const item = Object.assign(document.createElement("div"), {
    className: `toast ${tone}`,
    role: tone ? "alert" : "status",
  });
  const close = Object.assign(document.createElement("button"), { textContent: "✕", ariaLabel: text("js.dismiss") });
  close.addEventListener("click", () => item.remove());
  item.append(message, close);
  // Showing it anew puts it above a dialog that has opened since.
  shelf.togglePopover(false);
  shelf.togglePopover(true);
  shelf.append(item);
  setTimeout(() => item.remove(), tone ? ERROR_TOAST_MS : TOAST_MS);
}

/** @param {Element} form */
export function clearProblems(form) {
  for (const note of form.querySelectorAll(".field-error[data-problem]")) {
    const field = form.querySelector(`[aria-errormessage="${note.id}"]`);
    field?.removeAttribute("aria-invalid");
    field?.removeAttribute("aria-errormessage");
    note.remove();
  }
}

/**
 * Shows a problem at the field that it names, or else as a toast. What was typed stays.
 * @param {Problem} problem
 * @param {Element | null} [form]
 */
export function showProblem(problem, form) {
  const message = problem.roles
    ? text("js.needs-role", problem.roles.map((role) => text(`js.role.${role}`)).join(" / "))
    : (problem.detail ?? text("js.failed"));
  const field = problem.field && form?.querySelector(`[name="${CSS.escape(problem.field)}"]:not([type=hidden])`);
  if (!form || !(field instanceof HTMLElement)) return toast(message, "danger");
  clearProblems(form);
  const note = Object.assign(document.createElement("p"), {
    id: `problem-${++errors}`,
    className: "field-error",
    role: "alert",
    textContent: message,
  });
  note.dataset.problem = "";
  const holder = field.closest(".field");
  if (holder) holder.append(note);
  else field.after(note);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-errormessage", note.id);
  field.focus();
}

/**
 * @param {string} body an answer's, which a proxy may have made something other than JSON
 * @returns {Problem}
 */
export function readProblem(body) {
  try {
    return JSON.parse(body) ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function ask(question) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("confirm"));
  /** @type {HTMLElement} */ (dialog.querySelector("p")).textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}
