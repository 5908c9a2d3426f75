/** A list whose items open, and can be added, copied, removed and reordered, by pointer or by keyboard. */
import { text } from "../console.js";
import { copy, isObject } from "./calls.js";
import { button, byId, h, icon, iconButton, once, openDialog } from "./dom.js";
import { draw, fits, members, wordsOf } from "./fields.js";
import { pickProducts, productCard } from "./things.js";

/** @typedef {import("./slot.js").Field} Field */
/** @typedef {import("./slot.js").Slot} Slot */

/**
 * Sends `reveal`, which bubbles, with the pointer of an item that is opened, added or moved.
 * @param {Field} field @param {Slot} slot
 */
export function list(field, slot) {
  const rows = h("ol", { className: "items" });
  const add = button(
    "quiet add",
    async () => {
      const added = await newItems(field, items(), room());
      if (added.length) change([...items(), ...added], items().length, field.item?.widget !== "product");
    },
    icon("plus"),
    text("js.list.add", field.item?.title.toLocaleLowerCase() ?? text("js.list.section")),
  );
  /** @returns {any[]} */
  const items = () => slot.value ?? [];
  const room = () => (field.bounds.max ?? Number.POSITIVE_INFINITY) - items().length;
  let dragged = -1;

  /** @param {any[]} next @param {number} focus the index of the row that gets it @param {boolean} [open] */
  function change(next, focus, open = false) {
    const opened = items().filter((_, index) => rows.children[index]?.classList.contains("open"));
    slot.set(next);
    redraw(open ? [next[focus]] : opened);
    /** @type {HTMLElement} */ (rows.children[focus]?.querySelector(".opener") ?? add).focus();
    reveal(focus, true);
  }

  /** @param {number} from @param {number} to */
  function move(from, to) {
    if (to < 0 || to >= items().length || to === from) return;
    change(items().toSpliced(from, 1).toSpliced(to, 0, items()[from]), to);
    byId("announcer").textContent = text("js.list.moved", to + 1, items().length);
  }

  /** @param {number} index @param {boolean} changed */
  function reveal(index, changed) {
    rows.dispatchEvent(
      new CustomEvent("reveal", { bubbles: true, detail: { pointer: slot.at(index).pointer, changed } }),
    );
  }

  /** @param {unknown[]} opened */
  function redraw(opened) {
    rows.replaceChildren(...items().map((item, index) => row(index, opened.includes(item))));
    add.disabled = room() <= 0;
  }

  /** @param {number} index @param {boolean} open */
  function row(index, open) {
    const place = slot.at(index);
    const kind =
      field.item ?? (Object.hasOwn(field.members, place.value?.type) ? field.members[place.value.type] : undefined);
    const name = kind?.title || String(place.value?.type ?? index + 1);
    const opener = h(
      "button",
      { type: "button", className: "opener", ariaKeyShortcuts: "Alt+ArrowUp Alt+ArrowDown" },
      summary(name, kind, place),
    );
    const head = h(
      "div",
      { className: "head", draggable: true },
      opener,
      h(
        "span",
        { className: "tools" },
        Object.assign(
          iconButton("up", text("js.list.up"), () => move(index, index - 1)),
          { disabled: index === 0 },
        ),
        Object.assign(
          iconButton("down", text("js.list.down"), () => move(index, index + 1)),
          { disabled: index === items().length - 1 },
        ),
        kind?.widget !== "product" &&
          room() > 0 &&
          iconButton("copy", text("js.list.duplicate"), () =>
            change(items().toSpliced(index + 1, 0, copy(place.value)), index + 1, true),
          ),
        iconButton("trash", text("js.editor.remove", name), () =>
          change(items().toSpliced(index, 1), Math.min(index, items().length - 2)),
        ),
      ),
    );
    const body = h("div", { className: "body" });
    const element = h("li", {}, head, body);
    element.dataset.item = place.pointer;
    /** A body is drawn when it opens, so that a long page costs little. @param {boolean} opens */
    const setOpen = (opens) => {
      opener.ariaExpanded = String(opens);
      element.classList.toggle("open", opens);
      body.replaceChildren(...(opens ? content(kind, place) : []));
    };
    opener.onclick = () => {
      setOpen(opener.ariaExpanded !== "true");
      if (opener.ariaExpanded === "true") reveal(index, false);
    };
    body.oninput = () => opener.replaceChildren(summary(name, kind, place));
    head.onkeydown = (event) => {
      if (!event.altKey || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
      event.preventDefault();
      move(index, event.key === "ArrowUp" ? index - 1 : index + 1);
    };
    head.ondragstart = (event) => {
      dragged = index;
      event.dataTransfer?.setData("text/plain", name);
    };
    head.ondragend = () => {
      dragged = -1;
    };
    element.ondragover = (event) => {
      if (dragged < 0) return;
      event.preventDefault();
      if (dragged !== index) element.dataset.drop = dragged < index ? "after" : "before";
    };
    element.ondragleave = () => delete element.dataset.drop;
    element.ondrop = (event) => {
      if (dragged < 0) return;
      event.preventDefault();
      move(dragged, index);
      dragged = -1;
    };
    setOpen(open);
    return element;
  }

  redraw([]);
  return h("div", {}, rows, add);
}

/** @param {string} name @param {Field | undefined} kind @param {Slot} place */
function summary(name, kind, { value }) {
  if (kind?.widget === "product" && value && fits(kind, value)) return productCard(value);
  const words = isObject(value) ? (value.title ?? value.label ?? value.name) : value;
  return h("span", {}, h("small", {}, name), wordsOf(words) || name);
}

/** @param {Field | undefined} kind @param {Slot} place */
function content(kind, place) {
  if (!kind) return [h("p", { className: "notice" }, text("js.list.unknown"))];
  const inline = (kind.widget === "group" || kind.widget === "product") && fits(kind, place.value);
  return inline ? members(kind, place) : [draw(kind, place)];
}

/** @param {Field} field @param {any[]} items @param {number} room @returns {Promise<unknown[]>} */
async function newItems(field, items, room) {
  if (field.item?.widget === "product")
    return pickProducts(
      room,
      items.map((item) => String(item?.$product)),
    );
  if (field.item) return [start(field.item) ?? null];
  const kinds = Object.entries(field.members).map(([type, kind]) =>
    h("button", { value: type }, h("strong", {}, kind.title), h("small", {}, kind.help ?? "")),
  );
  const dialog = openDialog(
    text("js.list.add", text("js.list.section")),
    "",
    h(
      "form",
      { method: "dialog" },
      h("div", { className: "kinds" }, ...kinds),
      h(
        "footer",
        {},
        button("", () => dialog.close(), text("js.editor.cancel")),
      ),
    ),
  );
  await once(dialog, "close");
  const kind = field.members[dialog.returnValue];
  return kind ? [{ type: dialog.returnValue, ...start(kind) }] : [];
}

/** A new item, from the form's defaults. @param {Field} field */
function start(field) {
  if (field.widget !== "group") return copy(field.initial ?? null);
  const defaults = Object.entries(field.members).filter(([, member]) => member.initial !== undefined);
  return copy({ ...Object.fromEntries(defaults.map(([name, member]) => [name, member.initial])), ...field.initial });
}
