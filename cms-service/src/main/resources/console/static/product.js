/** Adds, moves and removes the rows of a product's lists. */
let added = 0;

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-list] button");
  if (!button) return;
  const list = /** @type {HTMLElement} */ (button.closest("[data-list]"));
  const row = button.closest("tr");
  if (button.hasAttribute("data-add")) add(list);
  else if (button.hasAttribute("data-up")) row?.after(row.previousElementSibling ?? "");
  else {
    row?.remove();
    list.querySelector("button")?.focus();
  }
});

/** @param {HTMLElement} list */
function add(list) {
  const template = /** @type {HTMLTemplateElement} */ (list.querySelector("template"));
  const rows = /** @type {HTMLElement} */ (list.querySelector("tbody"));
  rows.insertAdjacentHTML("beforeend", template.innerHTML.replaceAll(/(?<=[."])NEW(?=[."])/g, `new${added++}`));
  rows.lastElementChild?.querySelector("input")?.focus();
}
