// Python in a worker: fetched when it is first wanted, and replaced if it will not stop.
import { download, missing, weight } from "./download.js";
import { load } from "./load.js";
import { serviceWorker } from "./offline.js";
import { onDisk, page, say } from "./page.js";
import { Status } from "./status.js";
import { keep, recall } from "./store.js";

const SMALL_ENOUGH_NOT_TO_ASK = 500_000;

const status = new Status();
let parts = null; // by name, gzipped
let starting = null;
let worker = null;
let abandon = null;
let queue = Promise.resolve();

/** Its message names the code that would not stop. */
export class Stopped extends Error {}

export const stopped = (name) => `<div class="stopped">✗ ${say("stopped", { name })}</div>`;

export const isRunning = () => worker !== null;

async function piecesToFetch() {
  const pieces = Object.values(await load("python/index.js")).flat();
  if (onDisk) return [];
  // With no service worker, the browser's own cache holds them.
  if (!(await serviceWorker)) return recall("python") ? [] : pieces;
  return missing(pieces);
}

const isAtHand = async () => weight(await piecesToFetch()) < SMALL_ENOUGH_NOT_TO_ASK;

async function fetchParts() {
  if (!(await isAtHand()) && !(await status.ask("offer", weight(await piecesToFetch())))) {
    throw new Error("declined");
  }
  const index = Object.entries(await load("python/index.js"));
  const blobs = await download(
    index.flatMap(([, pieces]) => pieces),
    status,
  );
  keep("python", true);
  return Object.fromEntries(
    index.map(([name, pieces]) => [name, new Blob(blobs.splice(0, pieces.length))]),
  );
}

/** One request and its reply. Meanwhile the worker says whose code it is running. */
function exchange(target, request, seconds) {
  return new Promise((resolve, reject) => {
    let running = "";
    const end = (error) => {
      clearTimeout(timer);
      target.terminate();
      worker = starting = null;
      reject(error);
    };
    const timer = seconds && setTimeout(() => end(new Stopped(running)), 1000 * seconds);
    abandon = () => end(new Error("declined"));
    target.onerror = () => end(new Error("broken"));
    target.onmessage = ({ data }) => {
      if ("running" in data) {
        running = data.running;
      } else if (data.error) {
        console.error(data.error);
        end(running ? new Stopped(running) : new Error("broken"));
      } else {
        clearTimeout(timer);
        resolve(data.reply);
      }
    };
    target.postMessage(request);
  });
}

async function boot() {
  parts ??= await fetchParts();
  status.progress("starting");
  const plan = await load(`${page.edition}/${page.lesson}/plan.js`);
  const source = parts.worker.stream().pipeThrough(new DecompressionStream("gzip"));
  // Only a data: URL can start a worker from disk. It also keeps answers away from the page.
  const url = `data:text/javascript,${encodeURIComponent(await new Response(source).text())}`;
  const fresh = new Worker(url, { type: "module" });
  await exchange(fresh, { parts, plan });
  worker = fresh;
  status.hide();
  return worker;
}

// A page that waits for the Back button would hold on to all of Python's memory.
addEventListener("pagehide", () => abandon?.());

/** Resolves to the worker. Anything that there is to say goes into `place`. */
export function start(place) {
  if (place && !worker) status.moveTo(place);
  starting ??= boot().catch((error) => {
    starting = null;
    if (error.message === "declined") status.hide();
    else status.show(error.message === "unreachable" ? "unreachable" : "broken");
    throw error;
  });
  return starting;
}

/** Starts Python ahead of need, if that costs no download. */
export function warmUp(place) {
  return isAtHand()
    .then((atHand) => atHand && start(place))
    .catch(() => {});
}

/** Calls a method of the lesson's Session. Rejects with Stopped after so many seconds. */
export function call(place, seconds, method, ...values) {
  const started = start(place);
  const reply = Promise.all([started, queue]).then(async () =>
    exchange(await start(place), { method, values }, seconds),
  );
  queue = Promise.allSettled([queue, reply]).then(() => {});
  return reply;
}
