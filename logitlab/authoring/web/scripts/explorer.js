// An explorer's picture follows its sliders. Python drew every frame: those of the main slider
// when the site was built, and the rest in the worker.
import { setUpControls } from "./controls.js";
import { load } from "./load.js";
import { all, page, say } from "./page.js";
import { call, isRunning, Stopped, start, stopped, warmUp } from "./python.js";
import { follow } from "./store.js";
import { answersInUse } from "./work.js";

const PATIENCE_SECONDS = 45; // some explorers first fit hundreds of models

const phone = matchMedia(page.phone);
const layout = () => (phone.matches ? "phone" : "wide");

function setUpExplorer(element) {
  const { cell, folder, earlier } = JSON.parse(element.dataset.explorer);
  const [sheet, readout, place] = [".sheet", ".readout", ".place"].map((selector) =>
    element.querySelector(selector),
  );
  const controls = setUpControls(element, () => draw().then(() => waiting));
  let visible = false;
  let drawn = null; // what the picture shows
  let drawing = null;
  let waiting = null; // for Python to start

  function show(html) {
    sheet.innerHTML = html;
    readout.replaceChildren(...all(":scope > :not(svg)", sheet));
    // The sliders below must not bob as the sentence wraps and unwraps.
    const isSentence = readout.querySelector(".logitlab-readout");
    readout.style.minHeight = isSentence ? `${readout.offsetHeight}px` : "";
  }

  // With no Python, the other handles would disagree with the picture.
  function giveUp() {
    controls.pause();
    controls.resetOthers();
    return draw();
  }

  async function frame([drawnFor, stops, answers]) {
    const isOwn = Object.keys(answers).length > 0;
    const isBuilt = controls.othersAtStart();
    if (isRunning() && (isOwn || !isBuilt)) {
      element.ariaBusy = "true";
      show(await call(place, PATIENCE_SECONDS, "frame", cell, drawnFor, stops, answers));
      element.ariaBusy = null;
      element.dataset.by = isOwn ? "student" : "";
      return;
    }
    show((await load(`${folder}/${drawnFor}.js`))[cell][stops[0]]);
    element.ariaBusy = isBuilt ? null : "true";
    element.dataset.by = isOwn ? "course" : "";
    if (!isBuilt) waiting = start(place).then(draw, giveUp);
    else if (isOwn) warmUp(place).then(draw);
  }

  // Moves that come while Python is busy are skipped, all but the last.
  async function catchUp() {
    const state = () => [layout(), controls.stops(), answersInUse(page.lesson, earlier)];
    const key = () => JSON.stringify([state(), isRunning()]);
    while (drawn !== key()) {
      drawn = key();
      try {
        await frame(state());
      } catch (error) {
        drawn = key(); // not again until something changes
        controls.pause();
        element.ariaBusy = null;
        show(error instanceof Stopped ? stopped(error.message) : `<p>${say("unreachable")}</p>`);
      }
    }
  }

  function draw() {
    drawing ??= catchUp().finally(() => {
      drawing = null;
      element.dispatchEvent(new Event("drawn"));
    });
    return drawing;
  }

  const refresh = () => visible && draw();
  new IntersectionObserver((entries) => {
    visible = entries.at(-1).isIntersecting;
    if (!visible) controls.pause();
    refresh();
  }).observe(element);
  follow(refresh);
  phone.addEventListener("change", () => {
    readout.style.minHeight = "";
    sheet.replaceChildren();
    refresh();
  });
  // Drawn even out of sight, so that the page has its final height.
  return load(`${folder}/${layout()}.js`).then((frames) => {
    if (!sheet.firstChild) show(frames[cell][controls.stops()[0]]);
  });
}

export const setUpExplorers = () => Promise.all(all("[data-explorer]").map(setUpExplorer));
