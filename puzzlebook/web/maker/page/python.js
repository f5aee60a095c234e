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

async function unzipped(name) {
  const { body } = await fetched(name);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")));
}

// A line of JSON with each file's length, and then the files.
function unpack({ FS }, bytes) {
  let at = bytes.indexOf(10) + 1;
  for (const [name, length] of Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))))) {
    FS.mkdirTree(`${PACKAGES}/${name.slice(0, name.lastIndexOf("/"))}`);
    FS.writeFile(`${PACKAGES}/${name}`, bytes.subarray(at, (at += length)), { canOwn: true });
  }
}

export async function startPython() {
  const [pyodide, packages, later] = await Promise.all([
    unzipped("pyodide/stdlib.data").then((it) => it.blob()).then((zip) => loadPyodide({ stdLibURL: URL.createObjectURL(zip) })),
    fetched("packages.data").then((it) => it.arrayBuffer()),
    fetched("later.json").then((it) => it.json()),
  ]);
  const unpacked = pyodide.pyimport("lzma").decompress(pyodide.toPy(packages));
  unpack(pyodide, unpacked.toJs());
  unpacked.destroy();
  for (const [name, address] of Object.entries(later)) standIn(pyodide, `${PACKAGES}/${name}`, address);
  pyodide.runPython(`
    import gc, importlib, sys
    sys.path.append("${PACKAGES}")
    importlib.invalidate_caches()
    gc.set_threshold(100_000)
  `);
  return pyodide;
}
