// Pyodide, with the package in it.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const PACKAGES = "/packages";

async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

function fetchNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
  return new Uint8Array(request.response);
}

// An empty file, which fills itself when Python opens it.
function standIn({ FS, ERRNO_CODES }, path, address) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, "");
  const { node } = FS.lookupPath(path);
  const usual = node.stream_ops;
  const open = () => {
    let bytes;
    try {
      bytes = fetchNow(address);
    } catch {
      throw new FS.ErrnoError(ERRNO_CODES.ENETDOWN);
    }
    node.stream_ops = usual;
    FS.writeFile(path, bytes);
  };
  node.stream_ops = { ...usual, open };
}

export async function startPython() {
  const unzipped = (response) => new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  const [pyodide, packages, later] = await Promise.all([
    loadPyodide(),
    fetched("packages.data").then((it) => unzipped(it).arrayBuffer()),
    fetched("later.json").then((it) => it.json()),
  ]);
  pyodide.unpackArchive(packages, "tar", { extractDir: PACKAGES });
  for (const [name, address] of Object.entries(later)) standIn(pyodide, `${PACKAGES}/${name}`, address);
  pyodide.runPython(`
    import gc, importlib, sys
    sys.path.append("${PACKAGES}")
    importlib.invalidate_caches()
    gc.set_threshold(100_000)
  `);
  return pyodide;
}
