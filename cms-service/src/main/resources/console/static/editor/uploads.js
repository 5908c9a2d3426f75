/** Sends files to the library. */
import { address, call, report } from "./calls.js";
import { h } from "./dom.js";

/** @param {{accept?: string, multiple?: boolean}} options @returns {Promise<File[]>} */
export function chooseFiles(options) {
  const input = h("input", { type: "file", ...options });
  input.click();
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
  });
}

/**
 * @param {File} file @param {string} path @param {boolean} [replace] else a path that is taken gets a number
 * @returns {Promise<import("./picker.js").Thing | undefined>} nothing if it is refused, which is shown
 */
export function upload(file, path, replace = false) {
  return call(address("assets/upload", { path, type: file.type, replace: String(replace) }), file).catch(report);
}
