// Data travels in scripts, because a page that is opened from disk may not fetch.
import { root } from "./page.js";

export function loadScript(path) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(path, root);
    script.onload = () => resolve(script.data);
    script.onerror = () => reject(new Error("unreachable"));
    document.head.append(script);
    script.remove();
  });
}

const loading = new Map();

/** Loads once, unless that fails. */
export function load(path) {
  if (!loading.has(path)) {
    loading.set(path, loadScript(path));
    loading.get(path).catch(() => loading.delete(path));
  }
  return loading.get(path);
}
