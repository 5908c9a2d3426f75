/** A place in the draft's data. Fields change the data only through one, so what no field knows is never touched. */
import { isObject } from "./calls.js";

/**
 * As `Field` in the CMS.
 * @typedef {object} Field
 * @property {string} widget
 * @property {string} title
 * @property {string} [help]
 * @property {any} [initial]
 * @property {Record<string, Field>} members
 * @property {Field} [item]
 * @property {{value: string | number, title: string}[]} choices
 * @property {{required: boolean, min?: number, max?: number}} bounds
 */

export class Slot {
  pointer = "";

  /** @param {import("./draft.js").Draft} draft @param {Slot} [parent] @param {string | number} [key] */
  constructor(draft, parent, key = "") {
    this.draft = draft;
    this.parent = parent;
    this.key = key;
    if (parent) this.pointer = `${parent.pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
  }

  /** @param {string | number} key */
  at(key) {
    return new Slot(this.draft, this, key);
  }

  /** @returns {any} */
  get value() {
    if (!this.parent) return this.draft.data;
    const holder = this.parent.value;
    return holder && Object.hasOwn(holder, this.key) ? (holder[this.key] ?? undefined) : undefined;
  }

  /** @param {unknown} value undefined removes it */
  set(value) {
    this.#put(value);
    this.draft.changed();
  }

  /** For keystrokes. An empty text is removed, because a template takes one as true. @param {unknown} value */
  type(value) {
    this.#put(value === "" ? undefined : value);
    this.draft.changed(this.pointer);
  }

  /** An object comes to be with its first member, and goes with its last, unless it is a list's item. @param {unknown} value */
  #put(value) {
    if (!this.parent) return;
    if (this.parent.value === undefined) this.parent.#put({});
    const holder = this.parent.value;
    if (Array.isArray(holder)) holder[Number(this.key)] = value ?? "";
    else if (value !== undefined) holder[this.key] = value;
    else delete holder[this.key];
    const emptied = isObject(holder) && Object.keys(holder).length === 0;
    if (emptied && typeof this.parent.key === "string") this.parent.#put(undefined);
  }
}
