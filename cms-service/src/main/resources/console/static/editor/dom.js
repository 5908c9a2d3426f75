/** Builds elements. Text is only ever added as text. */

/** @typedef {Node | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";
let ids = 0;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/** @param {string} name one of icons.svg */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `/console/static/icons.svg#${name}`);
  return svg;
}

/** @param {string} classes @param {() => unknown} onclick @param {...Child} children */
export function button(classes, onclick, ...children) {
  return h("button", { type: "button", className: `button ${classes}`, onclick }, ...children);
}

/** @param {string} name @param {string} label @param {() => unknown} onclick */
export function iconButton(name, label, onclick) {
  return Object.assign(button("quiet square small", onclick, icon(name)), { title: label, ariaLabel: label });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function newId() {
  return `editor-${++ids}`;
}

/**
 * Opens a dialog, which is removed when it closes.
 * @param {string} title @param {string} className @param {...Child} children
 */
export function openDialog(title, className, ...children) {
  const dialog = h("dialog", { className, ariaLabel: title }, h("h2", {}, title), ...children);
  byId("dialogs").append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {EventTarget} target @param {string} name */
export function once(target, name) {
  return new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
}
