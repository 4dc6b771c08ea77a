// Sliders, the language switch and the "finished" mark. Every frame was drawn by Python.
const lesson = document.body.dataset.lesson;
const isDeck = document.body.classList.contains("deck");
const all = (selector) => [...document.querySelectorAll(selector)];

// Typesetting moves the text, so go back to the linked place afterwards.
window.MathJax = {
  svg: { fontCache: "global" },
  options: { enableMenu: false },
  startup: {
    pageReady: async () => {
      await MathJax.startup.defaultPageReady();
      await document.fonts.ready;
      // With more languages the header takes more rows.
      const header = document.querySelector("header").offsetHeight;
      document.body.style.setProperty("--header-height", `${header}px`);
      if (!isDeck) document.getElementById(location.hash.slice(1))?.scrollIntoView();
      document.body.dataset.ready = "true";
      dispatchEvent(new Event("resize"));
    },
  },
};

const phone = matchMedia("(max-width: 600px)");
const layout = () => (phone.matches && !isDeck ? "phone" : "wide");

function useFrames(drawnFor, explorers) {
  if (drawnFor !== layout()) return;
  for (const element of all(".explorer")) {
    const { start, labels, frames } = explorers[element.dataset.cell];
    const slider = element.querySelector("input");
    slider.max = frames.length - 1;
    slider.value = start;
    slider.oninput = () => {
      element.querySelector(".sheet").innerHTML = frames[slider.value];
      element.querySelector("output").value = slider.ariaValueText = labels[slider.value];
    };
    slider.oninput();
  }
  dispatchEvent(new Event("resize"));
}

// A script element, because a page opened from disk may not fetch.
function loadFrames() {
  const script = document.createElement("script");
  script.src = `${lesson}/${layout()}.js`;
  if (all(".explorer").length) document.head.append(script);
}
phone.onchange = loadFrames;
loadFrames();

// A cell has the same id in every edition.
for (const link of all("header nav a")) {
  link.onclick = () => {
    const top = document.querySelector("header").offsetHeight + 10;
    link.hash = all(".cell").find((cell) => cell.getBoundingClientRect().bottom > top)?.id ?? "";
  };
}

const mark = (name) => `logitlab-finished-${name}`;
const box = document.getElementById("finished");
if (box) box.onchange = () => localStorage.setItem(mark(lesson), box.checked);
addEventListener("pageshow", () => {
  if (box) box.checked = localStorage.getItem(mark(lesson)) === "true";
  for (const item of all(".contents li")) {
    item.classList.toggle("finished", localStorage.getItem(mark(item.dataset.name)) === "true");
  }
});
