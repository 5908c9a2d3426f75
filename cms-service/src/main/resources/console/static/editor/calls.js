/** JSON to and from the console, with every number's digits kept. */
import { readProblem, send, showProblem, text } from "../console.js";

const exact = /** @type {{rawJSON(text: string): object, isRawJSON(value: unknown): boolean}} */ (
  /** @type {unknown} */ (JSON)
);

/** A number as it was written, where a double would change it, as it would `19.90`. @param {string} digits */
export function number(digits) {
  return String(Number(digits)) === digits ? Number(digits) : exact.rawJSON(digits);
}

/** @param {unknown} value */
export function isNumber(value) {
  return typeof value === "number" || exact.isRawJSON(value);
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isNumber(value);
}

/** @param {string} json */
export function parse(json) {
  /** @type {(name: string, value: unknown, context?: {source: string}) => unknown} */
  const revive = (_, value, context) => (typeof value === "number" && context ? number(context.source) : value);
  return JSON.parse(json, revive);
}

/** @template T @param {T} value @returns {T} */
export function copy(value) {
  return parse(JSON.stringify(value));
}

/** @param {string} path under /console/ @param {Record<string, string>} query */
export function address(path, query) {
  return `/console/${path}?${new URLSearchParams(query)}`;
}

export class Failure extends Error {
  /** @param {import("../feedback.js").Problem} problem @param {boolean} passing whether trying again may help */
  constructor(problem, passing) {
    super(problem.detail ?? text("js.failed"));
    this.problem = problem;
    this.passing = passing;
  }
}

/**
 * A GET, or with a body a POST. Throws a {@link Failure}.
 * @param {string} url @param {object | File} [body]
 */
export async function call(url, body) {
  const type = body instanceof File ? "application/octet-stream" : "application/json";
  const options = body && {
    method: "POST",
    headers: { "Content-Type": type },
    body: body instanceof File ? body : JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await send(url, options);
    answer = await response.text();
  } catch {
    throw new Failure({ detail: text("js.offline") }, true);
  }
  if (!response.ok) throw new Failure(readProblem(answer), response.status >= 500);
  return parse(answer);
}

/** @param {unknown} failure */
export function report(failure) {
  if (!(failure instanceof Failure)) throw failure;
  showProblem(failure.problem);
}

/**
 * Makes a task wait for a pause in the calls to it, and never run twice at once.
 * @param {number} pause in milliseconds @param {() => Promise<unknown>} task
 */
export function paced(pause, task) {
  let timer = 0;
  let running = false;
  let again = false;
  const run = async () => {
    again = running;
    if (running) return;
    running = true;
    try {
      await task();
    } finally {
      running = false;
      if (again) run();
    }
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, pause);
  };
}
