/** Draws a field of any kind. */
import { text } from "../console.js";
import { isNumber, isObject } from "./calls.js";
import { button, h, iconButton, newId } from "./dom.js";
import { inputs } from "./inputs.js";
import { list } from "./list.js";
import { richText } from "./rich-text.js";
import { pickPicture, pickProducts, pictureCard, productCard } from "./things.js";

/** @typedef {import("./slot.js").Field} Field */
/** @typedef {import("./slot.js").Slot} Slot */

/** Whether the field's control can show this value, which it may not after the form has changed. @param {Field} field @param {any} value */
export function fits({ widget }, value) {
  if (value === undefined) return true;
  if (widget === "list" || widget === "sections") return Array.isArray(value);
  if (widget === "group") return isObject(value);
  if (widget === "image") return isObject(value) && "url" in value;
  if (widget === "product") return isObject(value) && "$product" in value;
  if (widget === "switch") return typeof value === "boolean";
  if (widget === "asset" && isObject(value)) return "$asset" in value;
  return typeof value === "string" || (isNumber(value) && ["number", "integer", "choice"].includes(widget));
}

/** @param {Field} field @param {Slot} slot @returns {HTMLElement[]} */
export function members(field, slot) {
  const isFixed = (/** @type {Field} */ member, /** @type {string} */ name) =>
    member.choices.length === 1 && member.choices[0]?.value === slot.at(name).value;
  return Object.entries(field.members)
    .filter(([name, member]) => !isFixed(member, name))
    .map(([name, member]) => draw(member, slot.at(name)));
}

/** @param {Field} field @param {Slot} slot @returns {HTMLElement} */
export function draw(field, slot) {
  const redraw = () => {
    const next = draw(field, slot);
    element.replaceWith(next);
    /** @type {HTMLElement | null} */ (next.querySelector("button, input, select, textarea"))?.focus();
  };
  const element = fits(field, slot.value) ? fitting(field, slot, redraw) : misfit(field, slot, redraw);
  element.dataset.at = slot.pointer;
  return element;
}

/** @param {Field} field @param {Slot} slot @param {() => void} redraw */
function fitting(field, slot, redraw) {
  const input = inputs[field.widget];
  if (input) return labelled(field, input(field, slot));
  if (field.widget === "html") return framed(field, "", richText(field, slot));
  if (field.widget === "group") return framed(field, "group", ...members(field, slot));
  if (field.widget === "list" || field.widget === "sections") return framed(field, field.widget, list(field, slot));
  return chosen(field, slot, redraw);
}

/** @param {Field} field @param {HTMLElement} control */
function labelled(field, control) {
  control.id = newId();
  control.ariaRequired = String(field.bounds.required);
  const zone = field.widget === "time" && text("js.editor.zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  const help = [field.help, zone].filter(Boolean).join(" ");
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  const hint = help ? h("small", { id: `${control.id}-help` }, help) : null;
  if (field.widget === "switch")
    return h("div", { className: "field" }, h("label", { className: "check" }, control, field.title), hint);
  return h("div", { className: "field" }, h("label", { htmlFor: control.id }, field.title), control, hint);
}

/** @param {Field} field @param {string} className @param {...import("./dom.js").Child} content */
function framed(field, className, ...content) {
  return h(
    "fieldset",
    { className: `field ${className}` },
    h("legend", {}, field.title),
    field.help && h("small", {}, field.help),
    ...content,
  );
}

/** A picture or a product, with the fields that go with it. @param {Field} field @param {Slot} slot @param {() => void} redraw */
function chosen(field, slot, redraw) {
  const change = async () => {
    const value = await choose(field, slot.value);
    if (!value) return;
    slot.set(value);
    redraw();
  };
  const isProduct = field.widget === "product";
  if (!slot.value)
    return framed(
      field,
      "",
      button("blank", change, text(isProduct ? "js.editor.choose-product" : "js.editor.choose-picture")),
    );
  const card = isProduct
    ? productCard(slot.value)
    : pictureCard(field.widget === "image" ? slot.value.url : slot.value);
  const remove = () => {
    slot.set(undefined);
    redraw();
  };
  const details = members(field, slot);
  return framed(
    field,
    "",
    h(
      "div",
      { className: "chosen" },
      card,
      button("small", change, text("js.editor.change")),
      iconButton("trash", text("js.editor.remove", field.title), remove),
    ),
    details.length > 0 && h("div", { className: "field group" }, ...details),
  );
}

/** @param {Field} field @param {any} before */
async function choose(field, before) {
  if (field.widget === "product") return (await pickProducts(1, [])).map((product) => ({ ...before, ...product }))[0];
  const path = await pickPicture();
  if (!path) return undefined;
  if (field.widget === "asset") return { $asset: field.bounds.max ? `${path}?width=${field.bounds.max}` : path };
  return { ...before, url: { $asset: path }, srcset: { $asset: `${path}?srcset` } };
}

/** The value stays as it is until the person gives it up. @param {Field} field @param {Slot} slot @param {() => void} redraw */
function misfit(field, slot, redraw) {
  const discard = () => {
    slot.set(typeof slot.key === "number" && field.widget === "group" ? {} : undefined);
    redraw();
  };
  return framed(
    field,
    "",
    h("p", { className: "notice warning" }, text("js.editor.misfit", wordsOf(slot.value))),
    button("small", discard, text("js.editor.start-over")),
  );
}

/** @param {any} value @returns {string} */
export function wordsOf(value) {
  if (isNumber(value)) return JSON.stringify(value);
  return typeof value === "object" && value
    ? Object.values(value).map(wordsOf).join(", ").slice(0, 200)
    : String(value ?? "");
}
