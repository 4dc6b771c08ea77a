// Keeping the reader's place, and showing where there is more to the side.
import { all } from "./page.js";

// A cell has the same id in every edition.
function keepPlaceAcrossLanguages() {
  for (const link of all("header nav a")) {
    link.onclick = () => {
      const top = document.querySelector("header").offsetHeight + 24;
      const cell = all(".cell").find((cell) => cell.getBoundingClientRect().bottom > top);
      link.hash = scrollY || document.body.matches(".deck") ? (cell?.id ?? "") : "";
    };
  }
}

function markWhatScrolls() {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const scrolls = target.scrollWidth > target.clientWidth + 4;
      target.parentNode.classList.toggle("overflows", scrolls);
      target.tabIndex = scrolls ? 0 : -1;
    }
  });
  for (const element of all(".wide > div")) observer.observe(element);
}

/** Call it once fonts and editors have stopped moving the text. */
export function setUpReading() {
  keepPlaceAcrossLanguages();
  markWhatScrolls();
  // With large text the header takes more than one row.
  const header = document.querySelector("header")?.offsetHeight ?? 0;
  document.documentElement.style.setProperty("--header", `${header}px`);
  const isFresh = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (isFresh) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
