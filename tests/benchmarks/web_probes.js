// Stopwatches for web.py, in milliseconds.
let inWorker = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request) {
  const began = performance.now();
  const listen = ({ data }) => {
    if ("running" in data) return;
    inWorker += performance.now() - began;
    this.removeEventListener("message", listen);
  };
  this.addEventListener("message", listen);
  post.call(this, request);
};

async function timed(act, target, event) {
  inWorker = 0;
  const done = new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));
  const began = performance.now();
  act();
  await done;
  document.body.getBoundingClientRect(); // makes the browser lay the result out
  return { all: performance.now() - began, worker: inWorker };
}

window.timeBare = async (folder) => {
  const source = `
    const { loadPyodide } = await import("${folder}pyodide.mjs");
    const wheel = fetch("${folder}numpy.whl").then((response) => response.arrayBuffer());
    const pyodide = await loadPyodide();
    pyodide.unpackArchive(await wheel, "zip");
    pyodide.runPython("import numpy");
    postMessage({});`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const began = performance.now();
  const worker = new Worker(url, { type: "module" });
  await new Promise((resolve) => worker.addEventListener("message", resolve));
  worker.terminate();
  return performance.now() - began;
};

// A finished check announces itself as a change of storage.
window.timeCheck = async (number) => {
  const button = document.querySelectorAll(".check")[number];
  return (await timed(() => button.click(), window, "storage")).all;
};

// Twelve stops of each slider in turn. The first move also sets the explorer up.
window.timeMoves = async (number) => {
  const explorer = document.querySelectorAll(".explorer")[number];
  const times = [];
  for (const slider of [...explorer.querySelectorAll("input")].reverse()) {
    for (let i = 0; i < 12; i++) {
      const move = () => {
        if (!times.length) explorer.scrollIntoView();
        slider.value = (slider.valueAsNumber + Math.ceil(slider.max / 12)) % (+slider.max + 1);
        slider.dispatchEvent(new Event("input"));
      };
      times.push(await timed(move, explorer, "drawn"));
      await new Promise(requestAnimationFrame);
    }
  }
  return times;
};
