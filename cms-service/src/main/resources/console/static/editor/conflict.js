/** Shows what somebody else saved meanwhile, and asks about the fields that both changed. */
import { text } from "../console.js";
import { address, call } from "./calls.js";
import { button, h, once, openDialog } from "./dom.js";

/**
 * @typedef {object} Merged
 * @property {object} data
 * @property {object} theirs
 * @property {string} template
 * @property {string} tag
 * @property {string} savedBy
 * @property {string} savedAt
 * @property {string[][]} changes the places that they changed
 * @property {{place: string[], mine: string, theirs: string}[]} clashes
 */

/**
 * @param {string} url @param {object} base what both started from @param {() => object} mine
 * @returns {Promise<Merged | null>} null if the person puts it off
 */
export async function resolveConflict(url, base, mine) {
  /** @type {(conceded: number[]) => Promise<Merged>} */
  const merge = (conceded) => call(address("pages/merge", { url }), { base, mine: mine(), conceded });
  for (;;) {
    const seen = JSON.stringify(mine());
    const shown = await merge([]);
    const conceded = await askAbout(shown);
    if (!conceded) return null;
    const typed = JSON.stringify(mine());
    const merged = await merge(conceded);
    // The choices are by number, and hold only for the very texts that they were made about.
    const same = merged.tag === shown.tag && (typed === seen || conceded.length === 0);
    if (same && merged.clashes.length === shown.clashes.length && typed === JSON.stringify(mine())) return merged;
  }
}

/** @param {Merged} merged */
async function askAbout({ savedBy, savedAt, changes, clashes }) {
  /** @type {(index: number, who: string, value: string, checked: boolean) => HTMLElement} */
  const option = (index, who, value, checked) =>
    h(
      "label",
      { className: "check" },
      h("input", { type: "radio", name: String(index), value: checked ? "mine" : "theirs", checked }),
      h("span", {}, h("small", {}, who), value || h("em", {}, text("js.conflict.removed"))),
    );
  const form = h(
    "form",
    { className: "stack" },
    ...clashes.map(({ place, mine, theirs }, index) =>
      h(
        "fieldset",
        { className: "clash" },
        h("legend", {}, place.join(" › ")),
        option(index, text("js.conflict.yours"), mine, true),
        option(index, savedBy, theirs, false),
      ),
    ),
  );
  const time = new Date(savedAt).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  const dialog = openDialog(
    text("js.conflict.title", savedBy),
    "conflict",
    // It opens while the person types, so the focus must not land on anything that a key would set off.
    h("p", { tabIndex: -1, autofocus: true }, text("js.conflict.changed", savedBy, time)),
    h("ul", { className: "muted" }, ...changes.map((place) => h("li", {}, place.join(" › ")))),
    h("p", {}, text(clashes.length ? "js.conflict.choose" : "js.conflict.apart")),
    form,
    h(
      "footer",
      {},
      button("", () => dialog.close(), text("js.conflict.later")),
      button("primary", () => dialog.close("merge"), text("js.conflict.merge")),
    ),
  );
  await once(dialog, "close");
  if (dialog.returnValue !== "merge") return null;
  return [...new FormData(form)].filter(([, choice]) => choice === "theirs").map(([index]) => Number(index));
}
