// An explorer's picture follows its sliders. Python drew every frame: those of the main slider
// when the site was built, and the rest in the worker.
import { setUpControls } from "./controls.js";
import { load } from "./load.js";
import { all, page } from "./page.js";
import { call, isAtHand, isRunning, Stopped, stopped } from "./python.js";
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
  const controls = setUpControls(element, draw);
  let visible = false;
  let drawn = null; // what the picture shows
  let drawing = null;

  function show(html) {
    sheet.innerHTML = html;
    readout.replaceChildren(...all(":scope > :not(svg)", sheet));
    // The sliders below must not bob as the sentence wraps and unwraps.
    const isSentence = readout.querySelector(".logitlab-readout");
    readout.style.minHeight = isSentence ? `${readout.offsetHeight}px` : "";
  }

  async function frame([drawnFor, stops, answers]) {
    const isOwn = Object.keys(answers).length > 0;
    if (controls.othersAtStart()) {
      const wanted = isOwn && (isRunning() || (await isAtHand().catch(() => false)));
      if (!wanted || !sheet.firstChild)
        show((await load(`${folder}/${drawnFor}.js`))[cell][stops[0]]);
      element.dataset.by = isOwn ? "course" : "";
      if (!wanted) return;
    }
    element.ariaBusy = "true";
    show(await call(place, PATIENCE_SECONDS, "frame", cell, drawnFor, stops, answers));
    element.dataset.by = isOwn ? "student" : "";
  }

  // Moves that come while Python is busy are skipped, all but the last.
  async function catchUp() {
    for (;;) {
      const state = [layout(), controls.stops(), answersInUse(page.lesson, earlier)];
      const key = JSON.stringify([state, isRunning() && element.dataset.by === "course"]);
      if (key === drawn) return;
      drawn = key;
      try {
        await frame(state);
      } catch (error) {
        controls.pause();
        if (error instanceof Stopped) return show(stopped(error.message));
        if (controls.othersAtStart()) return;
        controls.resetOthers(); // with no Python, their handles would disagree with the picture
      } finally {
        element.ariaBusy = null;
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
  // The first picture never waits for Python.
  return load(`${folder}/${layout()}.js`).then((frames) => {
    if (!sheet.firstChild) show(frames[cell][controls.stops()[0]]);
  });
}

export const setUpExplorers = () => Promise.all(all("[data-explorer]").map(setUpExplorer));
