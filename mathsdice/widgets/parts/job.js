// Shows a long job's progress, with a way to stop it. The browser's half of analysis/worker.
import { h } from "../kit/dom.js";

/**
 * @typedef {object} Job
 * @property {"waiting" | "running" | "done" | "stopped" | "failed"} status
 * @property {number} percent
 * @property {number} ahead How many jobs are before it in the queue.
 * @property {string} problem
 */

const POLL_MS = 500;

/** @param {Job | null | undefined} job */
export function isBusy(job) {
  return job?.status === "waiting" || job?.status === "running";
}

/**
 * Asks for a fresh view for as long as the job is busy. Call it once, when the widget starts.
 * @param {import("../kit/widget.js").App<any>} app
 * @param {() => Job | null | undefined} job
 */
export function followJob(app, job, action = "look") {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  app.afterDraw(() => {
    if (timer || app.waiting || !isBusy(job())) return;
    timer = setTimeout(() => {
      timer = undefined;
      app.ask(action);
    }, POLL_MS);
  });
  app.onClose(() => clearTimeout(timer));
}

/**
 * Progress and Stop while the job is busy, the reason if it failed, and otherwise nothing.
 * @param {Job | null | undefined} job @param {string} doing @param {() => void} stop
 */
export function jobBar(job, doing, stop) {
  if (job?.status === "failed") return h("p.md-warning", { role: "alert" }, job.problem);
  if (!job || !isBusy(job)) return null;
  const queue = job.ahead ? `Waiting: number ${job.ahead + 1} in the queue` : "Waiting to start";
  const bar = { role: "progressbar", "aria-label": doing, "aria-valuenow": job.percent };
  return h(
    "div.md-job",
    {},
    h("span", {}, doing, " ", h("b", {}, job.status === "waiting" ? queue : `${job.percent}%`)),
    h("div.md-job-bar", bar, h("div", { style: `width: ${job.percent}%` })),
    h("button.md-button", { onclick: stop }, "Stop"),
  );
}
