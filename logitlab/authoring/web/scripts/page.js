// What the builder told this page about itself, and the words that it may need to say.
export const page = JSON.parse(document.getElementById("page").textContent);
export const root = new URL(page.root, location.href);
export const onDisk = location.protocol === "file:";

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/** HTML in the page's languages. The values stay text. */
export function say(key, values = {}) {
  return page.words[key].replace(/\{(\w+)\}/g, (_, name) => new Option(values[name]).innerHTML);
}

export const megabytes = (bytes) => Math.max(0.1, bytes / 1e6).toFixed(1);
