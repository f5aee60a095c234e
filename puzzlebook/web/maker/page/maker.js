// Joins the form to the preview. There is one job at a time, and a new one drops the last.

import { writeAddress } from "./address.js";
import { keepForOffline } from "./engine.js";
import { clearMistakes, request, showMistake, showPupils, startForm, swap } from "./form.js";
import { copyLink, fetchFile, result, save, setState, showWarnings } from "./output.js";
import { frameIsLoaded, onPrintKey, printPages, scrollToStart, show } from "./preview.js";
import { all, byId, say, setup } from "./setup.js";

const tabs = [byId("show-sheets"), byId("show-answers")];
let job = new AbortController();
let finished; // resolves when the job has ended, to whether it went well
let good; // the last request that went well, with its documents
let opening; // the page shown until then
let tab = 0, isShown = false;

function start(words, work) {
  job.abort();
  const { signal } = (job = new AbortController());
  setState("working", say(words));
  finished = work(signal).then(
    (last) => {
      if (signal.aborted) return false;
      if (last.event !== "mistake") return true;
      showMistake(last.field, last.text ?? say(last.word), last.text && "en");
      return fail("page.mistake");
    },
    (error) => {
      if (signal.aborted) return false;
      console.error(error);
      return fail(setup.isStatic ? "page.failed" : "page.no_server");
    },
  );
}

function fail(words) {
  if (!isShown) showTab(tab);
  setState("error", say(words));
  return false;
}

function showTab(index) {
  if (!good) return opening && show(opening);
  tab = Math.min(index, good.documents.length - 1);
  tabs.forEach((button, at) => {
    button.ariaPressed = at === tab;
    button.hidden = good.documents.length < 2;
    button.lastChild.textContent = good.documents[at]?.length ?? "";
  });
  tabs[0].parentElement.hidden = byId("print-answers").hidden = good.documents.length < 2;
  show(good.documents[tab], swap);
  isShown = true;
}

function remake(wait, isAllNew) {
  const asked = request();
  writeAddress(asked.make, asked.options);
  start(good || !setup.isStatic ? "page.working" : "page.starting", async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, wait));
    signal.throwIfAborted();
    const documents = [];
    const last = await result({ ...asked, want: "preview", draft: isAllNew && !tab }, signal, (event) => {
      if (event.event === "document") documents.push(event);
      if (event.event !== "draft") return;
      show(event);
      isShown = false;
    });
    if (last.event === "ready") accept(asked, documents, last);
    return last;
  });
}

function accept(asked, documents, { pupils, pdfs, warnings }) {
  good = { asked, documents };
  showTab(tab);
  clearMistakes();
  showPupils(pupils);
  showWarnings(warnings);
  for (const button of all("[data-document]")) button.hidden = setup.isStatic || !pdfs.includes(button.dataset.document);
  setState("ready", say("page.ready"));
  keepForOffline();
}

// What is printed or saved is what the form says, so it waits for the preview.
async function isReady() {
  if (!good && document.body.dataset.state === "ready") remake(0, true); // the first was cancelled
  for (let awaited; awaited !== finished; ) await (awaited = finished);
  return Boolean(good);
}

async function print(index) {
  if (!(await isReady())) return;
  if (index !== tab) showTab(index);
  await printPages();
}

async function download({ want, document: name }) {
  byId("downloads").hidePopover();
  if (want === "link") return copyLink();
  if (want === "print") return print(tab);
  if (!(await isReady())) return;
  start("page.saving", async (signal) => {
    const last = await fetchFile({ ...good.asked, want, document: name }, signal);
    if (last.event === "mistake") return last;
    save(last);
    if (last.warnings) showWarnings(last.warnings);
    setState("ready", say("page.saved", last));
    return last;
  });
}

startForm(remake);
byId("print").onclick = () => print(0);
byId("print-answers").onclick = () => print(1);
for (const button of all("[data-want]")) button.onclick = () => download(button.dataset);
tabs.forEach((button, index) => (button.onclick = () => {
  showTab(index);
  scrollToStart();
}));
byId("cancel").onclick = () => {
  job.abort();
  if (!isShown) showTab(tab);
  setState("ready", say("page.cancelled"));
  byId("new").focus();
};

const fetching = !location.hash && fetch("opening.json").then((response) => response.json()).catch(() => null);
await frameIsLoaded;
onPrintKey(() => print(tab));
if ((opening = await fetching) && !finished) show(opening);
if (!finished) remake(0, true);
