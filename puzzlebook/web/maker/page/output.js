// The state of the work, and the files that it ends in.

import { ask } from "./engine.js";
import { asPng } from "./images.js";
import { byId, say, setup } from "./setup.js";

const LONG = 1200; // ms, after which one may want to cancel
let offering;

export function setState(state, text) {
  const isWorking = state === "working";
  document.body.dataset.state = state;
  byId("status").textContent = text;
  byId("progress").hidden = !isWorking;
  byId("progress").removeAttribute("value");
  clearTimeout(offering);
  if (isWorking) offering = setTimeout(() => (byId("cancel").hidden = false), LONG);
  else byId("cancel").hidden = true;
}

// Making the mazes fills most of the bar, and setting their pages the rest.
export function showProgress({ stage, done, total }) {
  const [start, share] = { mazes: [0, 0.8], pages: [0.8, 0.2], files: [0, 1] }[stage];
  const bar = byId("progress");
  bar.value = Math.max(stage === "pages" ? bar.value : 0, start + (share * done) / total);
}

export function showWarnings(warnings) {
  const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
  byId("warnings").replaceChildren(...warnings.map(item));
}

// Resolves to the last event, which is the result or a mistake.
export async function result(request, signal, hear = () => {}) {
  let last;
  await ask(request, (event) => (event.event === "progress" ? showProgress(event) : hear((last = event))), signal);
  signal.throwIfAborted();
  if (!["ready", "download", "to-paint", "mistake"].includes(last?.event)) throw new Error("no result");
  return last;
}

export async function fetchFile(request, signal) {
  if (request.want !== "png" || !setup.isStatic) return result(request, signal);
  const made = await result({ ...request, want: "to-paint" }, signal);
  if (!made.svgs) return made;
  const svgs = Object.entries(made.svgs), painted = {};
  for (const [at, [name, svg]] of svgs.entries()) {
    painted[name.replace(/svg$/, "png")] = await asPng(svg);
    signal.throwIfAborted();
    showProgress({ stage: "files", done: at + 1, total: svgs.length });
  }
  return result({ want: "zip", painted }, signal);
}

export function save({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("status").textContent = say("page.copied");
  } catch {
    prompt(say("file.link"), location.href);
  }
}
