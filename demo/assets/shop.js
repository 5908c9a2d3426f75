// Every page works without this file. It adds the carousel's buttons, the gallery's marker and the countdown's clock.

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/**
 * A row of slides that scrolls sideways, with one button for each slide.
 * @param {Element} slider
 */
function enhanceSlider(slider) {
  const track = slider.querySelector("[data-track]");
  if (!track) return;
  const buttons = [...slider.querySelectorAll("[data-slide]")];
  const shown = () => Math.round(track.scrollLeft / track.clientWidth);
  const show = (/** @type {number} */ index) =>
    track.scrollTo({ left: ((index + buttons.length) % buttons.length) * track.clientWidth });
  const markShown = () => {
    for (const [index, button] of buttons.entries()) button.setAttribute("aria-current", String(index === shown()));
  };

  for (const [index, button] of buttons.entries()) button.addEventListener("click", () => show(index));
  for (const button of slider.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => show(shown() + Number(button.getAttribute("data-step"))));
  }
  track.addEventListener("scroll", markShown, { passive: true });
  markShown();
}

/**
 * Counts down to `data-ends-at`. With `data-repeat-days` it then starts over; without, the section goes away.
 * @param {HTMLElement} section
 */
function runCountdown(section) {
  const period = Number(section.dataset.repeatDays ?? 0) * DAY;
  let left = Date.parse(section.dataset.endsAt ?? "") - Date.now();
  if (left <= 0 && period > 0) left = period + (left % period);
  if (!(left > 0)) {
    section.hidden = true;
    return;
  }
  const units = {
    days: left / DAY,
    hours: (left % DAY) / HOUR,
    minutes: (left % HOUR) / MINUTE,
    seconds: (left % MINUTE) / SECOND,
  };
  for (const [unit, count] of Object.entries(units)) {
    section.querySelector(`[data-unit=${unit}]`)?.replaceChildren(String(Math.floor(count)).padStart(2, "0"));
  }
  setTimeout(runCountdown, left % SECOND || SECOND, section);
}

for (const slider of document.querySelectorAll("[data-slider]")) enhanceSlider(slider);
for (const section of document.querySelectorAll("[data-ends-at]")) {
  if (section instanceof HTMLElement) runCountdown(section);
}
