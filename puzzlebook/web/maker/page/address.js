// The settings as the address holds them: by the options' names, with a line for each repeat.

import { setup } from "./setup.js";

const LETTER_PAPER = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "PR", "CR", "GT", "PA", "DO", "SV", "NI", "BZ"];

export const newSeed = () => String(100000 + Math.floor(Math.random() * 900000));

export function readAddress() {
  const settings = {};
  for (const [key, value] of new URLSearchParams(location.hash.slice(1))) {
    const name = key.trim().toLowerCase().replaceAll("-", "_");
    settings[name] = Object.hasOwn(settings, name) ? `${settings[name]}\n${value}` : value;
  }
  const languages = navigator.languages.map((tag) => tag.split("-")[0]);
  const lang = languages.find((it) => it in setup.words) ?? "en";
  if (!Object.keys(settings).length) {
    const { region } = new Intl.Locale(navigator.language).maximize();
    return { ...setup.opening, paper: LETTER_PAPER.includes(region) ? "letter" : "a4", lang };
  }
  // What an address leaves out is as the command has it, so that both make the same mazes.
  return { make: "worksheets", ...settings, paper: settings.paper || "a4", seed: settings.seed || newSeed(), lang: settings.lang || lang };
}

export function writeAddress(make, options) {
  const pairs = Object.entries(options).flatMap(([name, text]) => text.split("\n").map((line) => [name, line]));
  history.replaceState(null, "", `#${new URLSearchParams([["make", make], ...pairs])}`);
}
