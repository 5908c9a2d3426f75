/** The controls of fields that hold one plain value. */
import { text } from "../console.js";
import { address, call, number, paced, report } from "./calls.js";
import { h, newId } from "./dom.js";

/** @typedef {(field: import("./slot.js").Field, slot: import("./slot.js").Slot) => HTMLElement} Control */

/** @param {string} type @param {string} value @param {(typed: string) => void} write */
function input(type, value, write) {
  const control = h("input", { type, value, autocomplete: "off" });
  control.oninput = () => write(control.value);
  return control;
}

/** @type {Control} */
function line(_, slot) {
  // A one-line input would drop the line breaks of a text that has some.
  return slot.value?.includes("\n") ? lines(_, slot) : input("text", slot.value ?? "", (typed) => slot.type(typed));
}

/** @type {Control} */
function lines(_, slot) {
  const control = h("textarea", { value: slot.value ?? "" });
  control.oninput = () => slot.type(control.value);
  return control;
}

/** What is no number is kept as it was typed, and marked. @type {Control} */
function numeric(_, slot) {
  const shown = typeof slot.value === "string" ? slot.value : (JSON.stringify(slot.value) ?? "");
  const control = input("text", shown, (typed) =>
    slot.type(/^-?(0|[1-9]\d*)(\.\d+)?$/.test(typed.trim()) ? number(typed.trim()) : typed),
  );
  control.inputMode = "decimal";
  return control;
}

/** Suggests the shop's pages. @type {Control} */
function link(_, slot) {
  const pages = h("datalist", { id: newId() });
  const control = input("text", slot.value ?? "", (typed) => slot.type(typed.trim()));
  const suggest = paced(150, async () => {
    /** @type {{url: string, title: string}[]} */
    const found = (await call(address("pages/links", { q: control.value })).catch(report)) ?? [];
    control.after(pages);
    pages.replaceChildren(...found.map(({ url, title }) => h("option", { value: url }, title)));
  });
  control.placeholder = text("js.editor.link-example");
  control.setAttribute("list", pages.id);
  for (const name of ["focus", "input"]) control.addEventListener(name, suggest);
  return control;
}

/** Shown in the reader's time zone, and kept in UTC. @type {Control} */
function time(_, slot) {
  const instant = new Date(slot.value);
  const local = instant.getTime() - instant.getTimezoneOffset() * 60_000;
  return input("datetime-local", Number.isNaN(local) ? "" : new Date(local).toISOString().slice(0, 16), (typed) => {
    const chosen = new Date(typed);
    slot.type(Number.isNaN(chosen.getTime()) ? "" : chosen.toISOString().replace(".000", ""));
  });
}

/** A value that is no longer offered stays until another is chosen. @type {Control} */
function choice(field, slot) {
  /** @type {{value: unknown, title: string}[]} */
  const choices = [{ value: undefined, title: "—" }, ...field.choices];
  const isHeld = (/** @type {{value: unknown}} */ each) => JSON.stringify(each.value) === JSON.stringify(slot.value);
  if (!choices.some(isHeld)) choices.push({ value: slot.value, title: String(slot.value) });
  const control = h("select", {}, ...choices.map(({ title }) => h("option", {}, title)));
  control.selectedIndex = choices.findIndex(isHeld);
  control.onchange = () => slot.set(choices[control.selectedIndex]?.value);
  return control;
}

/** @type {Control} */
function toggle(_, slot) {
  const control = h("input", { type: "checkbox", checked: slot.value === true });
  control.onchange = () => slot.set(control.checked);
  return control;
}

/** @type {Record<string, Control>} */
export const inputs = {
  text: line,
  lines,
  link,
  time,
  choice,
  number: numeric,
  integer: numeric,
  switch: toggle,
  date: (_, slot) => input("date", slot.value ?? "", (typed) => slot.type(typed)),
};
