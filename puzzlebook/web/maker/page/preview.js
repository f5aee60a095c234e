// The real pages, in the frame from which they are printed.

import { all, byId, say } from "./setup.js";

const GAP = 20; // px, as in preview.css
const NARROW = 560;
const frame = byId("preview");

export const frameIsLoaded = new Promise((resolve) => {
  const { readyState, URL } = frame.contentDocument;
  if (readyState === "complete" && URL !== "about:blank") resolve();
  else frame.addEventListener("load", resolve, { once: true });
});

// `numbers` are those of the mazes that `swap` can change.
export function show({ html, numbers = [], event }, swap) {
  const made = new DOMParser().parseFromString(html, "text/html");
  const shown = frame.contentDocument;
  const css = all("style", made.head).map((style) => style.textContent).join("\n");
  const style = shown.getElementById("pages");
  if (style.textContent !== css) style.textContent = css;
  shown.documentElement.lang = made.documentElement.lang;
  shown.title = made.title;

  const focused = shown.hasFocus() && shown.activeElement.dataset.number;
  shown.body.replaceChildren(...all("body > :is(.page, .tile)", made));
  shown.body.classList.toggle("is-draft", event === "draft");
  for (const link of all("a[href]", shown)) link.tabIndex = -1;
  const cells = all(".page:is(.worksheet, .puzzles) .cell", shown);
  numbers.forEach((number, at) => cells[at].append(swapButton(number, swap)));
  fit();
  if (focused) shown.querySelector(`[data-number="${focused}"]`)?.focus({ preventScroll: true });
}

function swapButton(number, swap) {
  const button = document.createElement("button");
  button.className = "swap";
  button.textContent = say("page.swap");
  button.ariaLabel = `${say("page.swap")} ${number}`;
  button.dataset.number = number;
  button.addEventListener("click", () => swap(number));
  return button;
}

// A whole page is in view, and they stand side by side if that makes them only a little smaller.
function fit() {
  const body = frame.contentDocument?.body;
  const page = body?.firstElementChild;
  if (!page) return;
  const width = frame.clientWidth - 1.7 * GAP;
  const tallest = (frame.clientHeight - 1.4 * GAP) / page.offsetHeight;
  let zoom = Math.min(tallest, (width - GAP) / page.offsetWidth);
  if (frame.clientWidth > NARROW && page.nextElementSibling) {
    const across = Math.max(1, Math.floor(width / (zoom * page.offsetWidth) + 0.4));
    zoom = Math.min(zoom, (width / across - GAP) / page.offsetWidth);
  }
  body.style.setProperty("--fit", Math.max(zoom, 0.05));
}

export const scrollToStart = () => frame.contentWindow.scrollTo(0, 0);

export async function printPages() {
  await frame.contentDocument.fonts.ready;
  frame.contentWindow.print();
}

export function onPrintKey(print) {
  for (const view of [window, frame.contentWindow]) {
    view.addEventListener("keydown", (event) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      print();
    });
  }
}

new ResizeObserver(fit).observe(frame);
