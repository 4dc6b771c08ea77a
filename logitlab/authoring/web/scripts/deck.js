// Slides: the lesson's cells, as many groups at a time as fit this screen. The text never shrinks.
import { scrollOn } from "../../../jupyter/extensions/logitlab/scrolling.js";
import { all } from "./page.js";

const cells = all("main > .cell");
const main = document.querySelector("main");
let slides = [];
let current = 0;

function breakIntoSlides() {
  for (const cell of cells) cell.hidden = false;
  const room = main.clientHeight - 2 * Number.parseFloat(getComputedStyle(main).paddingTop);
  const groups = [];
  for (const cell of cells) {
    if (!cell.hasAttribute("data-kept")) groups.push([]);
    groups.at(-1).push(cell);
  }
  let used = Infinity;
  slides = [];
  for (const group of groups) {
    const needed = group.reduce((sum, cell) => sum + cell.offsetHeight, 0);
    if (group[0].hasAttribute("data-starts") || used + needed > room) {
      slides.push([]);
      used = 0;
    }
    slides.at(-1).push(...group);
    used += needed;
  }
}

function go(to) {
  current = Math.min(Math.max(to, 0), slides.length - 1);
  for (const cell of cells) cell.hidden = !slides[current].includes(cell);
  document.getElementById("counter").textContent = `${current + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${slides[current][0].id}`);
  main.scrollTop = 0;
}

function step(direction) {
  const blocks = all(".cell:not([hidden]), .cell:not([hidden]) :is(p, li, tr)");
  const to = current + direction;
  if (scrollOn(main, blocks, direction) || !slides[to]) return;
  go(to);
  if (direction < 0) main.scrollTop = main.scrollHeight;
}

function layOut() {
  const wanted = cells.find((cell) => `#${cell.id}` === location.hash);
  breakIntoSlides();
  go(slides.findIndex((slide) => slide.includes(wanted)));
  wanted?.scrollIntoView({ block: "nearest" });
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
  // After a drag, show the whole figure, and give the arrows back: some clickers send them.
  addEventListener("click", ({ target }) => {
    if (target.matches("[type=range]")) target.blur();
    target.closest(".explorer")?.scrollIntoView({ block: "nearest" });
  });
  addEventListener("hashchange", layOut);
  // A phone's keyboard resizes the window too.
  addEventListener("resize", () => document.activeElement.closest(".editor") || layOut());
  document.getElementById("back").onclick = () => step(-1);
  document.getElementById("forward").onclick = () => step(1);
}
