// Starts Pyodide from the parts that the page fetched, then passes requests to the Session.
import { unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// Pyodide insists on a list of packages to offer. There are none.
const LOCK = { info, packages: {} };

let pyodide;
let session;

async function start(parts) {
  const open = (name, type = "application/zip") =>
    new Response(parts[name].stream().pipeThrough(new DecompressionStream("gzip")), {
      headers: { "Content-Type": type },
    });
  // Pyodide fetches its own files, which are already here.
  globalThis.fetch = async (url) =>
    `${url}`.endsWith(".wasm") ? open("wasm", "application/wasm") : open("stdlib");
  const archives = ["numpy", "course"].map((name) => open(name).arrayBuffer());
  pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: LOCK,
    stdin: () => null,
  });
  // Python's own unzipping would take longer, and its memory never shrinks again.
  for (const archive of archives) {
    for (const [path, content] of Object.entries(unzipSync(new Uint8Array(await archive)))) {
      pyodide.FS.mkdirTree(pyodide.PATH.dirname(`${pyodide.FS.cwd()}/${path}`));
      pyodide.FS.writeFile(path, content, { canOwn: true });
    }
  }
}

async function reply({ parts, plan, method, values }) {
  if (parts) await start(parts);
  if (!plan) return JSON.parse(session.handle(method, JSON.stringify(values)));
  const { Session } = pyodide.pyimport("logitlab.browser.session");
  session = Session(plan, (running) => postMessage({ running }));
}

globalThis.onmessage = ({ data }) =>
  reply(data).then(
    (reply) => postMessage({ reply }),
    (error) => postMessage({ error: `${error}` }),
  );
