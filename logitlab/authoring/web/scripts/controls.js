// An explorer's sliders, with Play and Reset. A slider's value is the number of its stop.
import { all } from "./page.js";

const FASTEST_MS = 1000 / 36;
const SHORTEST_PLAY_MS = 4000;

/** The panel sticks to the screen's foot, so the picture slides out while the handles stay put. */
function uncover(element) {
  const [stage, panel] = all(".stage, .panel", element).map((part) => part.getBoundingClientRect());
  const roomAbove = stage.top - Number.parseFloat(getComputedStyle(element).scrollMarginTop);
  const distance = Math.min(stage.bottom - panel.top, roomAbove);
  if (distance > 1) scrollBy({ top: distance, behavior: "instant" });
}

/** The panel's height depends on the phone's fonts, so the style sheet cannot know it. */
function leaveRoomForPanel(element) {
  new ResizeObserver(([{ target }]) =>
    element.style.setProperty("--panel", `${target.offsetHeight}px`),
  ).observe(element.querySelector(".panel"));
}

/** `draw` resolves once the picture shows where the sliders are. */
export function setUpControls(element, draw) {
  const sliders = all("input", element);
  const others = sliders.slice(1);
  let playing = null;

  function move(slider, stop) {
    slider.value = stop;
    const label = JSON.parse(slider.dataset.labels)[stop];
    slider.parentNode.querySelector("output").value = label;
    slider.ariaValueText = label;
  }

  function reset(chosen) {
    for (const slider of chosen) move(slider, slider.defaultValue);
  }

  function pause() {
    playing?.button.setAttribute("aria-pressed", false);
    playing = null;
  }

  async function play(button) {
    const wasPlaying = playing?.button === button;
    pause();
    if (wasPlaying) return;
    const turn = { button };
    const slider = sliders[button.value];
    const last = Number(slider.max);
    const rest = Math.max(FASTEST_MS, SHORTEST_PLAY_MS / last);
    playing = turn;
    uncover(element);
    button.setAttribute("aria-pressed", true);
    for (let stop = slider.value % last; stop <= last && playing === turn; stop++) {
      move(slider, stop);
      await Promise.all([draw(), new Promise((resolve) => setTimeout(resolve, rest))]);
    }
    if (playing === turn) pause();
  }

  for (const slider of sliders) {
    slider.oninput = () => {
      if (sliders[playing?.button.value] === slider) pause();
      move(slider, slider.value);
      uncover(element);
      draw();
    };
  }
  for (const button of all(".play", element)) button.onclick = () => play(button);
  element.querySelector(".reset").onclick = () => {
    pause();
    reset(sliders);
    draw();
  };
  leaveRoomForPanel(element);
  reset(sliders); // a browser may have put the handles back where they were last time

  return {
    pause,
    stops: () => sliders.map((slider) => slider.valueAsNumber),
    othersAtStart: () => others.every((slider) => slider.value === slider.defaultValue),
    resetOthers: () => reset(others),
  };
}
