/** A page's whole form, with the marks on its invalid fields. */
import { h, newId } from "./dom.js";
import { members } from "./fields.js";
import { Slot } from "./slot.js";

export class Form {
  #root;
  #field;
  #draft;

  /** @param {HTMLElement} root @param {import("./slot.js").Field} field @param {import("./draft.js").Draft} draft */
  constructor(root, field, draft) {
    this.#root = root;
    this.#field = field;
    this.#draft = draft;
    draft.addEventListener("replace", () => this.#draw());
    draft.addEventListener("saved", () => this.#mark());
    root.addEventListener("reveal", (event) => /** @type {CustomEvent} */ (event).detail.changed || this.#mark());
    this.#draw();
  }

  /** Opens the items on the way to a value, closes the others, and goes there. @param {string} pointer */
  show(pointer) {
    const isOnTheWay = (/** @type {string | undefined} */ item) => `${pointer}/`.startsWith(`${item}/`);
    for (const item of this.#all("li.open")) if (!isOnTheWay(item.dataset.item)) this.#toggle(item);
    const steps = pointer.split("/");
    for (const index of steps.keys()) this.#open(steps.slice(0, index + 1).join("/"));
    const target = this.#find("at", pointer) ?? this.#find("item", pointer);
    target?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null | undefined} */ (
      target?.querySelector("input, textarea, select, [contenteditable], .opener")
    )?.focus({ preventScroll: true });
  }

  #draw() {
    const opened = this.#all("li.open").map((item) => item.dataset.item ?? "");
    const scrolled = this.#root.scrollTop;
    const typing = /** @type {HTMLElement | null | undefined} */ (document.activeElement?.closest("[data-at]"))?.dataset
      .at;
    this.#root.replaceChildren(...members(this.#field, new Slot(this.#draft)));
    for (const pointer of opened) this.#open(pointer);
    if (typing)
      /** @type {HTMLElement | null | undefined} */ (
        this.#find("at", typing)?.querySelector("input, textarea, button")
      )?.focus();
    this.#root.scrollTop = scrolled;
    this.#mark();
  }

  #mark() {
    for (const note of this.#all(".flaw")) note.remove();
    for (const marked of this.#all("[aria-invalid], .flawed")) {
      marked.ariaInvalid = null;
      marked.removeAttribute("aria-errormessage");
      marked.classList.remove("flawed");
    }
    for (const { pointer, message } of this.#draft.flaws) {
      const note = h("p", { id: newId(), className: "field-error flaw" }, message);
      const field = this.#find("at", pointer);
      const control = field?.querySelector(":scope > :is(input, textarea, select)");
      field?.append(note);
      control?.setAttribute("aria-invalid", "true");
      control?.setAttribute("aria-errormessage", note.id);
      for (const item of this.#all("[data-item]"))
        if (`${pointer}/`.startsWith(`${item.dataset.item}/`)) item.classList.add("flawed");
    }
  }

  /** @param {string} pointer */
  #open(pointer) {
    const item = this.#find("item", pointer);
    if (item && !item.classList.contains("open")) this.#toggle(item);
  }

  /** @param {HTMLElement} item */
  #toggle(item) {
    /** @type {HTMLElement} */ (item.querySelector(".opener")).click();
  }

  /** @param {"at" | "item"} name @param {string} pointer @returns {HTMLElement | null} */
  #find(name, pointer) {
    return this.#root.querySelector(`[data-${name}="${CSS.escape(pointer)}"]`);
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(selector)]);
  }
}
