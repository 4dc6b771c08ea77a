// The browser's storage, a key for each thing so that two tabs do not overwrite each other.
// Students hold these keys, so none is ever renamed.
const unsaved = new Map();

function refused() {
  document.getElementById("refused").hidden = false;
}

export function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`logitlab-${key}`));
  } catch {
    return null;
  }
}

export function keep(key, value) {
  try {
    localStorage.setItem(`logitlab-${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value); // so that it can still be checked, and saved as a notebook
    refused();
  }
}

/** Calls `show` now, and whenever what is stored may have changed behind this page's back. */
export function follow(show) {
  show();
  addEventListener("storage", show);
  addEventListener("pageshow", (event) => event.persisted && show());
}

export const announce = () => dispatchEvent(new Event("storage"));

keep("storage", true);
