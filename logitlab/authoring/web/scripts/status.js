// The note that offers a download, then shows how it is going.
import { megabytes, say } from "./page.js";

export class Status {
  constructor() {
    this.element = document.getElementById("status").content.firstElementChild.cloneNode(true);
    [this.text, this.bar, this.buttons] = this.element.children;
  }

  /** Goes beside whatever the student has just used. */
  moveTo(place) {
    if (this.element.parentNode !== place) place.append(this.element);
  }

  show(key, values) {
    this.text.innerHTML = say(key, values);
    this.element.hidden = false;
    this.bar.hidden = this.buttons.hidden = true;
  }

  hide() {
    this.element.hidden = true;
  }

  /** With no total, the bar only shows that something is happening. */
  progress(key, done, total) {
    this.show(key, { done: megabytes(done), size: megabytes(total) });
    this.bar.hidden = false;
    if (total) this.bar.value = done / total;
    else this.bar.removeAttribute("value");
  }

  ask(key, bytes) {
    this.show(key, { size: megabytes(bytes) });
    this.buttons.hidden = false;
    this.element.scrollIntoView({ block: "nearest" });
    return new Promise((resolve) => {
      const [yes, no] = this.buttons.children;
      yes.onclick = () => resolve(true);
      no.onclick = () => resolve(false);
    });
  }
}
