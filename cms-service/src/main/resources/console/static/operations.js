/** Keeps a screen's live part fresh, and charts each version's views from the totals that come with it. */
import { text } from "./console.js";

/** @typedef {{at: number, views: number, failures: number}} Sample */

const EVERY_MS = 2000;
/** The chart's width in its own units, one a second. */
const SECONDS = 120;
const HEIGHT = 40;
const rates = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 });
/** @type {Map<string | undefined, Sample[]>} */
const histories = new Map();

/**
 * The rates between samples. Totals start again when control does.
 * @param {Sample[]} samples
 * @param {number} now
 */
function bars(samples, now) {
  return samples.slice(1).map((sample, index) => {
    const before = samples[index] ?? sample;
    const seconds = Math.max(sample.at - before.at, 0.1);
    return {
      left: SECONDS - (now - before.at),
      width: seconds * 0.8,
      views: Math.max(0, sample.views - before.views) / seconds,
      failures: Math.max(0, sample.failures - before.failures) / seconds,
    };
  });
}

function draw() {
  const now = performance.now() / 1000;
  for (const chart of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".chart"))) {
    const { series, views, failures } = chart.dataset;
    const samples = (histories.get(series) ?? []).filter((sample) => now - sample.at < SECONDS);
    samples.push({ at: now, views: Number(views), failures: Number(failures) });
    histories.set(series, samples);
    const drawn = bars(samples, now);
    const peak = Math.max(0, ...drawn.map((bar) => bar.views));
    for (const measure of /** @type {const} */ (["views", "failures"])) {
      const shapes = drawn.map(
        (bar) => `M${bar.left} ${HEIGHT}v${(-HEIGHT * bar[measure]) / (peak || 1)}h${bar.width}V${HEIGHT}z`,
      );
      chart.querySelector(`path.${measure}`)?.setAttribute("d", shapes.join(""));
    }
    chart.querySelector("output")?.replaceChildren(text("js.operations.peak", rates.format(peak)));
  }
}

// Not under a dialog, whose form or button may be in the part that would be replaced.
setInterval(() => {
  if (!document.hidden && !document.querySelector("dialog[open]"))
    document.getElementById("live")?.dispatchEvent(new Event("refresh"));
}, EVERY_MS);
document.addEventListener("htmx:load", ({ target }) => {
  if (target instanceof Element && target.id === "live") draw();
});
draw();
