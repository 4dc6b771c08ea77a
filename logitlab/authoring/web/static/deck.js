// One section at a time, shrunk if need be until it fits the screen.
const slides = all("section");
const linked = document.getElementById(location.hash.slice(1))?.closest("section");
let current = Math.max(0, slides.indexOf(linked));

function fit() {
  const slide = slides[current];
  const room = document.querySelector("main").clientHeight - 20;
  for (let zoom = innerHeight / 720; zoom > 0.4; zoom *= 0.96) {
    slide.style.zoom = zoom;
    if (slide.getBoundingClientRect().height <= room) break;
  }
}

function go(to) {
  current = Math.min(Math.max(to, 0), slides.length - 1);
  slides.forEach((slide, i) => (slide.hidden = i !== current));
  document.getElementById("counter").textContent = `${current + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${slides[current].firstElementChild.id}`);
  fit();
}

addEventListener("keydown", (event) => {
  const onSlider = event.target.matches("input") && event.key.startsWith("Arrow");
  const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
  if (!step || onSlider) return;
  event.preventDefault();
  go(current + step);
});
addEventListener("resize", fit);
addEventListener("toggle", fit, true);
// Maths must be visible to be measured, so the slides are hidden only once it is typeset.
addEventListener("load", () => MathJax.startup.promise.then(() => go(current)));
