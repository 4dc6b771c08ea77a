// Slides: the lesson's cells, as many at a time as fit this screen. The text never shrinks.
import { all } from "./page.js";

const cells = all("main > .cell");
const main = document.querySelector("main");
let slides = [];
let current = 0;

const isHeading = (cell) => cell.firstElementChild?.matches("h1, h2, h3, h4");

function breakIntoSlides() {
  for (const cell of cells) cell.hidden = false;
  const room = main.clientHeight - 2 * Number.parseFloat(getComputedStyle(main).paddingTop);
  const heights = cells.map((cell) => cell.offsetHeight);
  let used = 0;
  slides = [];
  cells.forEach((cell, i) => {
    const staysWithHeading = i > 0 && isHeading(cells[i - 1]);
    if (i === 0 || (isHeading(cell) && !staysWithHeading) || used + heights[i] > room) {
      slides.push([]);
      used = 0;
    }
    slides.at(-1).push(cell);
    used += heights[i];
  });
}

function go(to) {
  current = Math.min(Math.max(to, 0), slides.length - 1);
  for (const cell of cells) cell.hidden = !slides[current].includes(cell);
  document.getElementById("counter").textContent = `${current + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${slides[current][0].id}`);
  main.scrollTop = 0;
}

// A long table may be taller than the screen. It scrolls before the slide changes.
function step(direction) {
  const before = main.scrollTop;
  main.scrollBy(0, direction * 0.8 * main.clientHeight);
  if (Math.abs(main.scrollTop - before) < 12) go(current + direction);
}

function layOut() {
  breakIntoSlides();
  go(slides.findIndex((slide) => slide.some((cell) => `#${cell.id}` === location.hash)));
}

function onKey(event) {
  const direction = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
  // A slider or an editor keeps the arrows. A presenter's clicker sends the other two.
  const isTaken = event.key.startsWith("Arrow") && event.target.closest("input, .editor");
  if (!direction || isTaken || event.altKey || event.metaKey) return;
  event.preventDefault();
  step(direction);
}

export function setUpDeck() {
  layOut();
  addEventListener("keydown", onKey);
  addEventListener("hashchange", layOut);
  // A phone's keyboard resizes the window too.
  addEventListener("resize", () => document.activeElement.closest(".editor") || layOut());
  document.getElementById("back").onclick = () => step(-1);
  document.getElementById("forward").onclick = () => step(1);
}
