/** The preview on a page's history. */
import { byId } from "./dom.js";
import { Preview } from "./preview.js";

const stage = byId("stage");
new Preview(stage).load(stage.dataset.source ?? "");

const times = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium" });
for (const option of byId("against").querySelectorAll("[data-at]")) {
  option.append(` · ${times.format(new Date(option.getAttribute("data-at") ?? ""))}`);
}
