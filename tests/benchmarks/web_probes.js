// Stopwatches for web.py, in milliseconds.
const requests = [];
window.Worker = class extends Worker {
  postMessage(request) {
    requests.push(request);
    super.postMessage(request);
  }
};

async function timed(act, target, event) {
  const done = new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));
  const began = performance.now();
  act();
  await done;
  document.body.getBoundingClientRect(); // makes the browser lay the result out
  return performance.now() - began;
}

// The latest frames again, with nothing else for the page to do.
window.timeWorker = async () => {
  const times = [];
  for (const request of requests.filter(({ method }) => method === "frame").slice(-12)) {
    const began = performance.now();
    await window.ask(request);
    times.push(performance.now() - began);
  }
  return times.length ? times : [0];
};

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
window.timeCheck = (number) => {
  const button = document.querySelectorAll(".check")[number];
  return timed(() => button.click(), window, "storage");
};

// Twelve stops of each slider in turn. The first move also sets the explorer up.
window.timeMoves = async (number) => {
  const explorer = document.querySelectorAll(".explorer")[number];
  const times = [];
  requests.length = 0;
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
