// Fetching many small files over a connection that comes and goes.
// A file is [path, its length, its length on the wire].
import { loadScript } from "./load.js";
import { onDisk, root } from "./page.js";

const AT_ONCE = 3;
const STALLED_MS = 120_000;
const RETRY_MS = 2000;

export const weight = (files) => files.reduce((sum, file) => sum + file[2], 0);

/** The files that the service worker does not hold. */
export async function missing(files) {
  const held = (file) => globalThis.caches?.match(new URL(file[0], root)).catch(() => null);
  const found = await Promise.all(files.map(held));
  return files.filter((_, i) => !found[i]);
}

async function fromDisk([path]) {
  const base64 = await loadScript(path.replace(/\.bin\?.*/, ".js"));
  return (await fetch(`data:;base64,${base64}`)).blob();
}

async function fromHost([path, length], onDrop) {
  for (;;) {
    let response;
    try {
      response = await fetch(new URL(path, root), { signal: AbortSignal.timeout(STALLED_MS) });
      const blob = await response.blob();
      if (response.ok && blob.size === length) return blob;
    } catch {
      response = null;
    }
    // Another file in its place: the course has been updated, or the network wants a login.
    if (response?.status < 500) throw new Error("unreachable");
    onDrop();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** The files as blobs, in order. A dropped connection costs only the files that were under way. */
export async function download(files, status) {
  const blobs = [];
  const queue = files.entries();
  let done = 0;
  let failed = false;
  const report = (key) => failed || status.progress(key, done, weight(files));
  async function work() {
    for (const [i, file] of queue) {
      blobs[i] = await (onDisk ? fromDisk(file) : fromHost(file, () => report("dropped")));
      done += file[2];
      report("loading");
    }
  }
  report("loading");
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } catch (error) {
    failed = true;
    throw error;
  }
  return blobs;
}
