// The form: its settings and files, and the mistakes at its fields.

import { newSeed, readAddress } from "./address.js";
import { browse, takesShapes } from "./drawings.js";
import { asHero, asShape, base64 } from "./images.js";
import { all, byId, say, setup, speak } from "./setup.js";

const TYPING_PAUSE = 250; // ms
const NEW_MAZES_AFTER = ["make", "kind", "seed", "age", "count", "story", "names", ...Object.keys(setup.kinds)];
const USUAL_COUNTS = { worksheets: 30, book: 50 };

// Texts by the options' names. Names and pictures stay apart from them, and so out of the address.
let settings, kind, lastChanged, changed;
const files = {};

const isOn = (text) => /^(true|yes|on|1)$/i.test(text);
const isKind = (name) => Object.hasOwn(setup.kinds, name);
const hasNames = () => applies("names") && Boolean(files.names || byId("names").value.trim());

function applies(name) {
  if (!Object.hasOwn(setup.makes, name)) return name !== "make";
  return setup.makes[name].includes(settings.make) && (!isKind(name) || name === kind);
}

export function request() {
  const isSent = ([name, text]) => applies(name) && text.trim() && !(name === "count" && hasNames()) && !files[name];
  const sent = Object.fromEntries(Object.entries(files).filter(([name]) => applies(name)));
  if (hasNames() && !files.names) sent.names = { name: "names.txt", text: byId("names").value };
  return { make: settings.make, options: Object.fromEntries(Object.entries(settings).filter(isSent)), files: sent };
}

function reflect() {
  speak(settings.lang);
  for (const field of all("[data-field]")) field.hidden = !applies(field.dataset.field);
  for (const control of byId("form").elements) {
    const { name, type } = control;
    const text = (name === "kind" ? kind : settings[name]) ?? "";
    if (!name) continue;
    if (type === "radio") control.checked = control.value === text;
    else if (control.role === "switch") control.checked = text ? isOn(text) : "on" in control.dataset;
    else if (type === "checkbox") control.checked = text.split("\n").includes(control.value);
    else if (control.value !== text) {
      if (control.options && ![...control.options].some((it) => it.value === text)) control.add(new Option(text));
      control.value = text;
    }
  }
  for (const button of all("[data-remove]")) {
    const name = button.dataset.remove;
    button.hidden = !files[name];
    button.querySelector("bdi").textContent = files[name]?.called ?? "";
    if (byId(name)) byId(name).hidden = Boolean(files[name]);
  }
  const count = byId("count");
  count.placeholder = USUAL_COUNTS[settings.make] ?? "";
  for (const control of count.parentElement.children) control.disabled = hasNames();
  byId("print").lastChild.textContent = say(`page.print_${settings.make in USUAL_COUNTS ? settings.make : "maze"}`);
}

export function showPupils(count) {
  if (count) byId("count").value = count;
}

function set(name, text, wait = 0) {
  lastChanged = name;
  if (name === "kind") {
    kind = text;
    if (setup.kinds[kind]) settings[kind] ||= setup.kinds[kind];
  } else if (name !== "names" && text !== null) settings[name] = text;
  if (NEW_MAZES_AFTER.includes(name)) delete settings.skip;
  for (const other of Object.keys(settings)) if (other !== "make" && !Object.hasOwn(setup.makes, other)) delete settings[other];
  reflect();
  changed(wait, name !== "skip");
}

export const swap = (number) => set("skip", [settings.skip, number].filter(Boolean).join(","));

function onInput({ target }) {
  const { name, type, value } = target;
  if (target.id === "names") set("names", null, TYPING_PAUSE);
  else if (!name) return;
  else if (target.role === "switch") set(name, target.checked === "on" in target.dataset ? "" : String(target.checked));
  else if (type === "checkbox") set(name, all(`[name="${name}"]:checked`).map((it) => it.value).join("\n"));
  else set(name, value, ["text", "textarea"].includes(type) ? TYPING_PAUSE : 0);
}

function onClick({ target }) {
  const button = target.closest("button");
  const { step, example, remove, browse: browsed } = button?.dataset ?? {};
  if (step) {
    const { name, value, placeholder } = button.parentElement.querySelector("input");
    const stepped = (value || placeholder || "6").replace(/\d+/g, (number) => Math.max(1, +number + +step));
    set(name, stepped, TYPING_PAUSE / 2);
  }
  if (example) set(example, button.textContent);
  if (remove) {
    delete files[remove];
    set(remove, null);
    byId(remove)?.focus();
  }
  if (browsed) browse(browsed, (value) => delete files[browsed] && set(browsed, value));
}

async function onUpload({ target }) {
  const name = target.dataset.upload, [file] = target.files;
  if (!file) return;
  byId("drawings").close();
  const isDecodedHere = setup.isStatic && name !== "names";
  try {
    if (file.size > setup.uploadBytes) return showMistake(name, say("page.too_large", { size: setup.uploadBytes / 1e6 }));
    const read = isDecodedHere ? await (takesShapes(name) ? asShape : asHero)(file) : { name: file.name, data: await base64(file) };
    files[name] = { ...read, called: file.name };
    set(name, null);
  } catch {
    showMistake(name, say("page.unreadable"));
  } finally {
    target.value = "";
  }
}

export function clearMistakes() {
  for (const place of all("[id$='-mistake']")) place.textContent = "";
  for (const control of all("[aria-invalid]")) control.removeAttribute("aria-invalid");
}

// With no field of its own, it stands at the one last changed.
export function showMistake(field, text, language = "") {
  clearMistakes();
  const name = [field, lastChanged].find((it) => byId(`${it}-mistake`) && applies(it)) ?? "form";
  const place = byId(`${name}-mistake`);
  place.textContent = text;
  place.lang = language || document.documentElement.lang;
  if (name !== "form") byId(name)?.setAttribute("aria-invalid", "true");
  place.closest("details")?.setAttribute("open", "");
  place.scrollIntoView({ block: "nearest" });
}

function load() {
  settings = readAddress();
  kind = Object.keys(setup.kinds).find((name) => settings[name]) ?? "plain";
  lastChanged = null;
  reflect();
}

// `onChange` is told how long to wait for more typing, and whether all pages may differ.
export function startForm(onChange) {
  changed = onChange;
  load();
  addEventListener("hashchange", () => {
    load();
    changed(0, true);
  });
  document.addEventListener("input", onInput);
  byId("form").addEventListener("click", onClick);
  for (const details of all("details")) details.addEventListener("toggle", () => details.open && !details.querySelector("[aria-invalid]") && details.scrollIntoView());
  byId("form").addEventListener("submit", (event) => event.preventDefault());
  for (const input of all("[data-upload]")) input.addEventListener("change", onUpload);
  byId("new").addEventListener("click", () => {
    delete settings.id;
    set("seed", newSeed());
  });
}
