// What is remembered of a lesson besides its answers, and the contents page's account of it all.
import { all, page, say } from "./page.js";
import { follow, keep, recall } from "./store.js";
import { answerTo, isFinished, opened, setFinished, setOpened } from "./work.js";

function setUpLesson() {
  const folds = all("details[data-name]");
  const box = document.getElementById("finished");
  for (const fold of folds) {
    fold.ontoggle = () => {
      const { name } = fold.dataset;
      const names = opened(page.lesson);
      if (names.includes(name) === fold.open) return;
      setOpened(page.lesson, fold.open ? [...names, name] : names.filter((n) => n !== name));
    };
  }
  if (box) box.onchange = () => setFinished(page.lesson, box.checked);
  follow(() => {
    for (const fold of folds) fold.open = opened(page.lesson).includes(fold.dataset.name);
    if (box) box.checked = isFinished(page.lesson);
  });
  keep("last", page.lesson);
}

function showContents() {
  const items = all(".contents li");
  const outcomes = [];
  for (const item of items) {
    item.classList.toggle("finished", isFinished(item.dataset.name));
    for (const mark of all(".mark", item)) {
      const { outcome, code } = answerTo(item.dataset.name, mark.title);
      const state = { passed: "passed", failed: "failed", stopped: "failed" }[outcome];
      mark.dataset.state = state ?? (code ? "begun" : "");
      mark.textContent = { passed: "✓", failed: "✗" }[state] ?? "";
      outcomes.push(state);
    }
  }
  const passed = outcomes.filter((outcome) => outcome === "passed").length;
  document.getElementById("score").innerHTML = say("score", { passed, total: outcomes.length });
  document.getElementById("meter").value = passed / outcomes.length;
  const last = items.findIndex((item) => item.dataset.name === recall("last"));
  const next = items.slice(Math.max(last, 0)).find((item) => !item.matches(".finished"));
  for (const item of items) item.classList.toggle("next", item === next);
}

export function setUpProgress() {
  if (page.lesson) setUpLesson();
  if (document.getElementById("score")) follow(showContents);
}
