// Stopwatches that run inside the page, so that they miss none of the browser's own work.
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const painted = () =>
  new Promise((done) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = done;
      channel.port2.postMessage(null);
    }),
  );

// ipympl paints on a canvas, which no MutationObserver sees.
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...parts) {
  drawImage.apply(this, parts);
  this.canvas.dispatchEvent(new Event("drawn", { bubbles: true }));
};

function onPicture(root, seen) {
  const observer = new MutationObserver(async (changes) => {
    const added = changes
      .flatMap((change) => [...change.addedNodes])
      .filter((n) => n.querySelector);
    const picture = added
      .map((n) => (n.matches("svg, img") ? n : n.querySelector("img")))
      .find(Boolean);
    if (!picture) return;
    await picture.decode?.();
    picture.getBoundingClientRect();
    seen();
  });
  observer.observe(root, { childList: true, subtree: true });
  root.addEventListener("drawn", seen);
  return () => {
    observer.disconnect();
    root.removeEventListener("drawn", seen);
  };
}

// Each press goes to a stop not yet visited, if there is one, so that no cache flatters it.
window.timePresses = async (slider, count) => {
  const root = slider.closest(".jp-OutputArea-output:has(.noUi-target)");
  const handle = slider.querySelector(".noUi-handle");
  const { min, max } = slider.noUiSlider.options.range;
  root.scrollIntoView({ block: "center" });
  handle.focus();
  await pause(120);
  const times = [];
  for (let i = 0; i < count; i++) {
    const at = Number(slider.noUiSlider.get());
    if (at >= max || at <= min || !slider.key)
      slider.key = at > (min + max) / 2 ? "ArrowLeft" : "ArrowRight";
    let stop;
    const arrived = new Promise((seen) => (stop = onPicture(root, seen)));
    const began = performance.now();
    handle.dispatchEvent(new KeyboardEvent("keydown", { key: slider.key, bubbles: true }));
    const timedOut = await Promise.race([arrived, pause(3000).then(() => true)]);
    const ready = performance.now() - began;
    stop();
    await painted();
    if (timedOut !== true) times.push([ready, performance.now() - began]);
    await pause(40 + 17 * Math.random());
  }
  return times;
};

window.timePlay = async (root) => {
  root.scrollIntoView({ block: "center" });
  let shown = 0,
    blank = 0,
    first,
    last,
    previous = root.querySelector("svg");
  root.querySelector(".widget-play button").click();
  for (const began = performance.now(); performance.now() - (last ?? began) < 500; ) {
    await new Promise(requestAnimationFrame);
    const picture = root.querySelector("svg");
    if (!picture?.querySelector("path")) blank++;
    if (picture !== previous) {
      shown++;
      last = performance.now();
      first ??= last;
    }
    previous = picture;
  }
  return { fps: (1000 * (shown - 1)) / (last - first), blank };
};

// From the last pointer move of a drag to the last picture.
window.watchDrag = (root) => {
  const drag = {};
  window.drag = drag;
  addEventListener("pointermove", () => (drag.moved = performance.now()), true);
  onPicture(root, () => (drag.drawn = performance.now()));
};
