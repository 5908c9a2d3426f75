/**
 * A page in a sandboxed frame. A change of words is patched into the frame that is there. For anything more a second frame
 * loads unseen, scrolls to the same place and takes over, so the page's scripts start afresh and nothing flickers.
 */
import { text } from "../console.js";
import { call, Failure } from "./calls.js";
import { h } from "./dom.js";

const WIDTHS = { desktop: 1200, phone: 390 };
/** A page's script can keep its frame from answering. */
const PATIENCE = 4000;

export class Preview {
  /** Told the JSON Pointer of a section that is clicked. @type {(pointer: string) => void} */
  onchoose = () => {};
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #html = "";
  #scrolled = 0;
  #wanted = "";
  #width = WIDTHS.desktop;
  #glass = h("div", { className: "glass" });
  #notice = h("p", { className: "notice danger", role: "status", hidden: true });
  #stage;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.append(this.#notice, this.#glass);
    new ResizeObserver(() => this.#fit()).observe(this.#glass);
    const devices = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-device]"));
    for (const device of devices) {
      device.onclick = () => {
        for (const other of devices) other.ariaPressed = String(other === device);
        this.#width = device.dataset.device === "phone" ? WIDTHS.phone : WIDTHS.desktop;
        stage.classList.toggle("phone", this.#width === WIDTHS.phone);
        this.#fit();
      };
    }
    addEventListener("message", ({ source, data }) => {
      if (source !== this.#frame?.contentWindow) return;
      if (typeof data?.scrolled === "number") this.#scrolled = data.scrolled;
      if (typeof data?.chosen === "string") this.onchoose(data.chosen);
    });
  }

  /** Asks the console for a rendering, and shows it. @param {string} url @param {object} [body] */
  async load(url, body) {
    try {
      await this.show(await call(url, body));
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      await this.show({ error: failure.message });
    }
  }

  /** After an error the last good page stays. @param {{html?: string, error?: string}} rendering */
  async show({ html, error }) {
    this.#notice.hidden = !error;
    this.#notice.textContent = error ?? "";
    if (typeof html !== "string") return;
    const changed = html !== this.#html;
    this.#html = html;
    this.#stage.ariaBusy = "true";
    if (changed && !(this.#frame && (await this.#hand(this.#frame, html)))) await this.#replace(html);
    this.#stage.ariaBusy = "false";
    if (this.#wanted) this.reveal(this.#wanted);
    this.#wanted = "";
  }

  /** Scrolls to a section. @param {string} pointer */
  reveal(pointer) {
    this.#frame?.contentWindow?.postMessage({ reveal: pointer }, "*");
  }

  /** For a section that only the next rendering will have in this place. @param {string} pointer */
  revealNext(pointer) {
    this.#wanted = pointer;
  }

  /** @param {string} html */
  async #replace(html) {
    const frame = h("iframe", { title: text("js.editor.preview"), className: "arriving", src: "/_/preview/frame" });
    frame.sandbox.add("allow-scripts");
    this.#glass.append(frame);
    await new Promise((resolve) => {
      frame.onload = resolve;
    });
    await this.#hand(frame, html);
    this.#frame?.remove();
    this.#frame = frame;
    frame.className = "shown";
  }

  /** @param {HTMLIFrameElement} frame @param {string} html @returns {Promise<boolean>} whether it shows it now */
  #hand(frame, html) {
    const done = new AbortController();
    return new Promise((resolve) => {
      /** @param {MessageEvent} message */
      const hear = ({ source, data }) =>
        source === frame.contentWindow && typeof data?.shown === "boolean" && resolve(data.shown);
      addEventListener("message", hear, { signal: done.signal });
      setTimeout(resolve, PATIENCE, false);
      frame.contentWindow?.postMessage({ html, top: this.#scrolled }, "*");
    }).finally(() => done.abort());
  }

  /** The page gets a real desktop's width, and is scaled down to the room that there is. */
  #fit() {
    this.#glass.style.setProperty("--zoom", String(Math.min(1, this.#glass.clientWidth / this.#width) || 1));
  }
}
