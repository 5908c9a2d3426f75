/** Formatted text. The CMS sanitises it before it is sent here, and again when it is saved. */
import { text } from "../console.js";
import { button, h, once, openDialog } from "./dom.js";

/** @type {import("./inputs.js").Control} */
export function richText(field, slot) {
  const area = h("div", {
    className: "prose",
    contentEditable: "true",
    role: "textbox",
    ariaMultiLine: "true",
    ariaLabel: field.title,
  });
  area.innerHTML = slot.value ?? "<p><br></p>";
  area.onfocus = () => document.execCommand("defaultParagraphSeparator", false, "p");
  area.oninput = () => slot.type(area.textContent.trim() || area.querySelector("img, video, hr") ? area.innerHTML : "");
  // Markup from another page would bring its styles, and has not been sanitised.
  area.onpaste = (event) => {
    event.preventDefault();
    document.execCommand("insertText", false, event.clipboardData?.getData("text/plain"));
  };
  area.ondrop = (event) => event.preventDefault();

  /** @param {string} command @param {string} [value] */
  const run = (command, value) => {
    area.focus();
    document.execCommand(command, false, value);
  };
  /** @param {Node | string} face @param {string} title @param {() => unknown} action */
  const tool = (face, title, action) =>
    Object.assign(button("quiet small", action, face), { title, ariaLabel: title, onmousedown: () => false });
  const heading = () => run("formatBlock", document.queryCommandValue("formatBlock") === "h3" ? "p" : "h3");
  const link = async () => {
    area.focus();
    const range = getSelection()?.getRangeAt(0);
    const url = await askForLink(range?.startContainer.parentElement?.closest("a")?.getAttribute("href") ?? "");
    if (url === null || !range) return;
    area.focus();
    getSelection()?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
    run(url ? "createLink" : "unlink", url);
  };
  return h(
    "div",
    { className: "rich-text" },
    h(
      "div",
      { role: "toolbar", ariaLabel: text("js.rich.tools") },
      tool(h("b", {}, "B"), text("js.rich.bold"), () => run("bold")),
      tool(h("i", {}, "I"), text("js.rich.italic"), () => run("italic")),
      tool("H", text("js.rich.heading"), heading),
      tool("•", text("js.rich.bullets"), () => run("insertUnorderedList")),
      tool("1.", text("js.rich.numbers"), () => run("insertOrderedList")),
      tool(text("js.rich.link"), text("js.rich.link"), link),
    ),
    area,
  );
}

/** @param {string} value @returns {Promise<string | null>} empty to remove the link, null to leave it */
async function askForLink(value) {
  const url = h("input", {
    value,
    placeholder: text("js.editor.link-example"),
    pattern: "\\s*([\\/#?]|https?://|mailto:|tel:)\\S*\\s*",
  });
  const dialog = openDialog(
    text("js.rich.link"),
    "narrow",
    h(
      "form",
      { method: "dialog" },
      h(
        "label",
        { className: "field" },
        h("span", {}, text("js.rich.address")),
        url,
        h("small", {}, text("js.rich.unlink")),
      ),
      h(
        "footer",
        {},
        button("", () => dialog.close(), text("js.editor.cancel")),
        h("button", { className: "button primary", value: "yes" }, text("js.editor.done")),
      ),
    ),
  );
  await once(dialog, "close");
  return dialog.returnValue ? url.value.trim() : null;
}
