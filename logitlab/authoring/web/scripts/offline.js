// The page's side of working offline. service.js is the other.
import { download, missing, weight } from "./download.js";
import { load } from "./load.js";
import { onDisk, page, root } from "./page.js";
import { Status } from "./status.js";

async function register() {
  const workers = navigator.serviceWorker;
  const isFirstVisit = !workers.controller;
  const registration = await workers.register(new URL("service.js", root));
  if (isFirstVisit) {
    const claimed = new Promise((done) => workers.addEventListener("controllerchange", done));
    registration.active?.postMessage("claim"); // after a forced reload
    if (!workers.controller) await claimed;
    // What this page loaded before the worker was there to keep it.
    const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
    const home = [root, new URL(`${page.edition}/index.html`, root)];
    for (const url of [location.href, ...home, ...loaded]) fetch(url).catch(() => {});
  }
  workers.addEventListener("controllerchange", () => {
    document.getElementById("updated").hidden = false;
  });
  return true;
}

/** Whether there is one. There is none on disk, over plain HTTP, or where storage is refused. */
export const serviceWorker = onDisk ? Promise.resolve(false) : register().catch(() => false);

let installation = null;
addEventListener("beforeinstallprompt", (event) => {
  installation = event;
  document.getElementById("install")?.removeAttribute("hidden");
});

async function offerToKeep(status) {
  const files = await load(`${page.edition}/files.js`);
  const lacking = await missing(files);
  if (lacking.length) {
    if (!(await status.ask("keep", weight(lacking)))) return status.hide();
    navigator.storage?.persist?.();
    await download(lacking, status);
  }
  status.show((await missing(files)).length ? "noRoom" : "kept");
}

export async function setUpOffline() {
  if (!(await serviceWorker)) return;
  const card = document.getElementById("offline");
  const status = new Status();
  const offer = () => offerToKeep(status).catch(() => status.show("unreachable"));
  status.moveTo(card ?? document.querySelector(".alerts"));
  // An icon on the home screen promises a course that works with no network.
  addEventListener("appinstalled", offer);
  if (!card) return;
  card.hidden = false;
  document.getElementById("keep").onclick = offer;
  document.getElementById("install").onclick = () => installation.prompt();
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isInstalled && (await missing(await load(`${page.edition}/files.js`))).length) offer();
}
