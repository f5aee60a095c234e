// Answers the page's requests with Pyodide. A message with no text drops its job.

import { startPython } from "./python.js";

const starting = startPython().then((pyodide) => pyodide.pyimport("puzzlebook.web.maker.answers").answer);
starting.catch((error) => reportError(error));
const wanted = new Set();

// Lets messages in. A timer would be slowed in a tab that is not shown.
const pause = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(port1.close());
  port2.postMessage(null);
});

async function run(id, text) {
  const answer = await starting;
  await pause();
  if (!wanted.has(id)) return;
  postMessage({ id, hasBegun: true });
  const events = answer(text);
  try {
    for (let step; wanted.has(id) && !(step = events.next()).done; await pause()) {
      postMessage({ id, event: step.value });
    }
  } finally {
    events.close();
    events.destroy();
  }
}

onmessage = async ({ data: { id, text } }) => {
  if (!text) return wanted.delete(id);
  wanted.add(id);
  const failure = await run(id, text).catch(String);
  wanted.delete(id);
  postMessage({ id, failure });
};
