/** A dialog in which to search for things and choose among them. */
import { text } from "../console.js";
import { address, call, paced, report } from "./calls.js";
import { button, h, icon, once, openDialog } from "./dom.js";

/** @typedef {{id: string, title: string, picture?: string, note?: string}} Thing */

/** @param {string | undefined} url */
export function thumbnail(url) {
  return h("span", { className: "thumbnail" }, url ? h("img", { src: url, alt: "", loading: "lazy" }) : icon("assets"));
}

/**
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.source the path under /console/ that searches
 * @param {string} options.layout `tiles` or `rows`
 * @param {number} options.most how many can be chosen. The only one is taken at once
 * @param {Set<string>} [options.taken] ids that cannot be chosen again
 * @param {(choose: (thing: Thing) => void) => HTMLElement} [options.tool] stands beside the search box
 * @returns {Promise<Thing[]>}
 */
export async function pick({ title, source, layout, most, taken, tool }) {
  /** @type {Map<string, Thing>} */
  const chosen = new Map();
  const search = h("input", {
    type: "search",
    placeholder: text("js.picker.search"),
    ariaLabel: text("js.picker.search"),
  });
  const results = h("div", { className: `results ${layout}` });
  const add = Object.assign(
    button("primary", () => dialog.close("yes"), text("js.picker.add", 0)),
    { disabled: true },
  );

  /** @param {Thing} thing */
  const choose = (thing) => {
    if (!chosen.delete(thing.id) && chosen.size < most) chosen.set(thing.id, thing);
    if (most === 1) dialog.close("yes");
    add.textContent = text("js.picker.add", chosen.size);
    add.disabled = chosen.size === 0;
  };
  /** @param {Thing} thing */
  const option = (thing) => {
    const element = h(
      "button",
      { type: "button", disabled: taken?.has(thing.id) ?? false, title: thing.id },
      thumbnail(thing.picture),
      h("span", {}, thing.title),
      h("small", {}, thing.note ?? ""),
      most > 1 && icon("check"),
    );
    const mark = () => element.setAttribute("aria-pressed", String(chosen.has(thing.id)));
    element.onclick = () => {
      choose(thing);
      mark();
    };
    mark();
    return element;
  };
  const find = paced(120, async () => {
    /** @type {Thing[] | undefined} */
    const found = await call(address(source, { q: search.value })).catch(report);
    if (found)
      results.replaceChildren(
        ...(found.length ? found.map(option) : [h("p", { className: "muted" }, text("js.picker.nothing"))]),
      );
  });
  search.oninput = find;
  find();

  const dialog = openDialog(
    title,
    `picker ${layout === "tiles" ? "wide" : ""}`,
    h("div", { className: "toolbar" }, search, tool?.(choose)),
    results,
    h(
      "footer",
      {},
      button("", () => dialog.close(), text("js.editor.cancel")),
      most > 1 && add,
    ),
  );
  await once(dialog, "close");
  return dialog.returnValue ? [...chosen.values()] : [];
}
