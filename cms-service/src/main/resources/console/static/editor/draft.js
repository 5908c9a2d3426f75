/** The draft that is being edited: its undo history, and its saving. */
import { text } from "../console.js";
import { address, call, Failure, parse } from "./calls.js";
import { resolveConflict } from "./conflict.js";

/** @typedef {{pointer: string, message: string}} Flaw */

const PAUSE = 700;
const RETRY = 4000;
/** Keystrokes in one field that follow within this time are one step to undo. */
const BURST = 1000;
const MAX_UNDO = 100;

/** Sends `change` after any edit, `replace` when all of the data is new, `status`, and `saved`. */
export class Draft extends EventTarget {
  status = { tone: "", message: text("js.editor.saved") };
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** The data as JSON, now and as it was last saved. */
  #now;
  #saved;
  #tag;
  #timer = 0;
  #last = { pointer: "", at: 0 };
  #saving = Promise.resolve(true);
  #postponed = false;

  /** @param {{url: string, template: string, data: Record<string, any>, tag: string, flaws: Flaw[], ahead: boolean}} start */
  constructor(start) {
    super();
    this.url = start.url;
    this.template = start.template;
    this.data = start.data;
    this.flaws = start.flaws;
    this.ahead = start.ahead;
    this.#tag = start.tag;
    this.#now = this.#saved = JSON.stringify(start.data);
  }

  get unsaved() {
    return this.#now !== this.#saved;
  }

  /** Call it after changing `data`. @param {string} [pointer] of the field, if it is being typed in */
  changed(pointer = "") {
    const next = JSON.stringify(this.data);
    if (next === this.#now) return;
    const at = performance.now();
    if (!pointer || pointer !== this.#last.pointer || at - this.#last.at > BURST) this.past.push(this.#now);
    if (this.past.length > MAX_UNDO) this.past.shift();
    this.#last = { pointer, at };
    this.future = [];
    this.#now = next;
    this.#edited();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** Saves now, and tells whether all is saved. */
  save() {
    clearTimeout(this.#timer);
    this.#postponed = false;
    this.#saving = this.#saving.then(() => this.#saveAll());
    return this.#saving;
  }

  /** @param {string[]} from @param {string[]} to */
  #travel(from, to) {
    const json = from.pop();
    if (json === undefined) return;
    to.push(this.#now);
    this.#replace(json);
  }

  /** @param {string} json */
  #replace(json) {
    this.#now = json;
    this.#last.pointer = "";
    this.data = parse(json);
    this.dispatchEvent(new Event("replace"));
    this.#edited();
  }

  #edited() {
    this.dispatchEvent(new Event("change"));
    if (this.#postponed) return;
    this.#report("", text("js.editor.saving"));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE);
  }

  async #saveAll() {
    try {
      while (this.unsaved && !this.#postponed) await this.#saveOnce();
      if (this.#postponed) this.#report("danger", text("js.editor.in-conflict"));
      else this.#report("", text("js.editor.saved"));
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      this.#report("danger", text("js.editor.not-saved", failure.message));
      if (failure.passing) this.#timer = setTimeout(() => this.save(), RETRY);
    }
    return !this.unsaved;
  }

  async #saveOnce() {
    const sent = this.#now;
    const answer = await call(address("pages/draft", { url: this.url }), {
      template: this.template,
      data: this.data,
      tag: this.#tag,
    });
    if (answer.conflict) return this.#merge();
    this.#saved = sent;
    this.#tag = answer.tag;
    this.flaws = answer.flaws;
    this.ahead = answer.ahead;
    this.dispatchEvent(new Event("saved"));
  }

  async #merge() {
    const merged = await resolveConflict(this.url, parse(this.#saved), () => this.data);
    this.#postponed = !merged;
    if (!merged) return;
    // Undoing across the merge would take the other person's changes out again.
    this.past = [];
    this.future = [];
    this.#saved = JSON.stringify(merged.theirs);
    this.#tag = merged.tag;
    this.template = merged.template;
    this.#replace(JSON.stringify(merged.data));
  }

  /** @param {string} tone @param {string} message */
  #report(tone, message) {
    this.status = { tone, message };
    this.dispatchEvent(new Event("status"));
  }
}
