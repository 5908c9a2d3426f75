/** Pictures and products: choosing them, and finding what to show for those that the data names. */
import { text } from "../console.js";
import { call, isObject } from "./calls.js";
import { button, h, icon } from "./dom.js";
import { pick, thumbnail } from "./picker.js";
import { chooseFiles, upload } from "./uploads.js";

/** @typedef {import("./picker.js").Thing} Thing */

const BATCH = 100;

/**
 * Looks things up by id, once each, and those that are asked for together in one request.
 * @param {string} url
 * @returns {(id: string) => Promise<Thing | undefined>}
 */
function lookUp(url) {
  /** @type {Map<string, Promise<Thing | undefined>>} */
  const known = new Map();
  /** @type {{ids: string[], answer: Promise<Thing[]>} | undefined} */
  let batch;
  const start = () => {
    /** @type {string[]} */
    const ids = [];
    const answer = Promise.resolve().then(() => {
      batch = undefined;
      return call(url, ids).catch(() => ids.map((id) => ({ id, title: id })));
    });
    return { ids, answer };
  };
  return (id) => {
    let thing = known.get(id);
    if (!thing) {
      if (!batch || batch.ids.length === BATCH) batch = start();
      batch.ids.push(id);
      thing = batch.answer.then((things) => things.find((each) => each.id === id));
      known.set(id, thing);
    }
    return thing;
  };
}

const product = lookUp("/console/pages/products");
const asset = lookUp("/console/assets/pictures");

/** @param {Promise<Thing | undefined>} thing @param {string} id */
function card(thing, id) {
  const element = h("span", { className: "thing" }, thumbnail(undefined), h("span", {}, id));
  thing.then((found) => {
    const warning = found ? "" : h("small", { className: "field-error" }, text("js.editor.missing"));
    element.replaceChildren(thumbnail(found?.picture), h("span", {}, found?.title ?? id, warning));
  });
  return element;
}

/** @param {any} value */
export function productCard(value) {
  return card(product(String(value.$product)), String(value.$product));
}

/** @param {any} url an `$asset`, or a URL as an old version has it */
export function pictureCard(url) {
  const id = isObject(url) ? String(url.$asset).replace(/\?width=\d+$/, "") : String(url);
  const picture = /^(https:|\/_\/assets\/)/.test(id) ? id : undefined;
  return card(isObject(url) ? asset(id) : Promise.resolve({ id, title: id.split("/").at(-1) ?? id, picture }), id);
}

/** @param {number} most @param {string[]} taken */
export async function pickProducts(most, taken) {
  const chosen = await pick({
    title: text("js.picker.products"),
    source: "pages/products",
    layout: "rows",
    most,
    taken: new Set(taken),
  });
  return chosen.map(({ id }) => ({ $product: id }));
}

/** @returns {Promise<string | undefined>} the asset's path */
export async function pickPicture() {
  /** @param {(thing: Thing) => void} choose */
  const tool = (choose) => {
    const control = button(
      "",
      async () => {
        const [file] = await chooseFiles({ accept: "image/*" });
        control.disabled = true;
        const uploaded = file && (await upload(file, `images/${file.name}`));
        control.disabled = false;
        if (uploaded) choose(uploaded);
      },
      icon("upload"),
      text("js.picker.upload"),
    );
    return control;
  };
  const [chosen] = await pick({
    title: text("js.picker.pictures"),
    source: "assets/pictures",
    layout: "tiles",
    most: 1,
    tool,
  });
  return chosen?.id;
}
