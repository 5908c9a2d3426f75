// Runs in a preview's frame, whose origin is opaque. It shows the HTML that the console sends, and reports scrolling and
// clicks. The page's own scripts run beside it and can send the same messages, so the console trusts none of them.

{
  const PATIENCE = 1200;

  /** The page as it came, before its scripts touched it. @type {Document | undefined} */
  let shown;

  /** @param {object} message */
  const tell = (message) => parent.postMessage(message, "*");

  /** A `<template data-edit>` marks the element after it. @param {Document} page */
  const moveMarkers = (page) => {
    for (const marker of page.querySelectorAll("template[data-edit]")) {
      const next = marker.nextElementSibling;
      if (next && !next.matches("template")) next.setAttribute("data-edit", marker.getAttribute("data-edit") ?? "");
      marker.remove();
    }
    return page;
  };

  /** @param {string} html */
  const parse = (html) => moveMarkers(new DOMParser().parseFromString(html, "text/html"));

  /**
   * Applies a change of texts and plain attributes in place. False if more has changed, which scripts may depend on.
   * @param {Node} before @param {Node} after @param {Node | undefined} live
   * @returns {boolean}
   */
  const patch = (before, after, live) => {
    if (before.isEqualNode(after)) return true;
    if (before.nodeName !== after.nodeName || live?.nodeName !== before.nodeName) return false;
    if (!(before instanceof Element && after instanceof Element && live instanceof Element)) {
      if (live.nodeValue !== before.nodeValue) return false;
      live.nodeValue = after.nodeValue;
      return true;
    }
    if (before.matches("script, link") || before.childNodes.length !== after.childNodes.length) return false;
    for (const name of new Set([...before.getAttributeNames(), ...after.getAttributeNames()])) {
      const value = after.getAttribute(name);
      if (value === before.getAttribute(name)) continue;
      if (name.startsWith("data-")) return false;
      if (value === null) live.removeAttribute(name);
      else live.setAttribute(name, value);
    }
    return [...before.childNodes].every((child, i) => patch(child, after.childNodes.item(i), live.childNodes[i]));
  };

  /** @param {string} html @param {number} top */
  const show = async (html, top) => {
    shown = parse(html);
    // This drops every listener, so they are added after it.
    document.open();
    const loaded = new Promise((done) => {
      addEventListener("load", done);
      setTimeout(done, PATIENCE);
    });
    addEventListener("message", obey);
    addEventListener("click", choose, true);
    document.addEventListener("readystatechange", () => moveMarkers(document));
    document.write(html);
    document.close();
    await loaded;
    const marks = new CSSStyleSheet();
    marks.replaceSync("[data-edit]:hover { outline: 2px solid #4a7dff99; outline-offset: -2px; border-radius: 4px }");
    document.adoptedStyleSheets.push(marks);
    scrollTo({ top, behavior: "instant" });
    addEventListener("scroll", () => tell({ scrolled: scrollY }), { passive: true });
    tell({ shown: true });
  };

  /** @param {MouseEvent} click */
  const choose = (click) => {
    if (!(click.target instanceof Element)) return;
    if (click.target.closest("a[href]")) click.preventDefault();
    const section = click.target.closest("[data-edit]");
    if (section) tell({ chosen: section.getAttribute("data-edit") });
  };

  /** @param {MessageEvent<{html?: string, top?: number, reveal?: string}>} message */
  const obey = ({ source, data }) => {
    if (source !== parent || parent === window) return;
    if (data.reveal !== undefined) {
      const box = document.querySelector(`[data-edit="${CSS.escape(data.reveal)}"]`)?.getBoundingClientRect();
      if (box && (box.top < 0 || box.bottom > innerHeight)) scrollBy({ top: box.top - 32, behavior: "smooth" });
    }
    if (data.html === undefined) return;
    if (!shown) return void show(data.html, data.top ?? 0);
    const next = parse(data.html);
    const patched = patch(shown.documentElement, next.documentElement, document.documentElement);
    shown = next;
    tell({ shown: patched });
  };

  addEventListener("message", obey);
}
