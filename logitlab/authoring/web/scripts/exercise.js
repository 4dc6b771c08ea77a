// An exercise: its editor, its button and its verdict.
import { load } from "./load.js";
import { all, page } from "./page.js";
import { call, Stopped, stopped, warmUp } from "./python.js";
import { announce, follow } from "./store.js";
import { answersInUse, answerTo, changeAnswer, forgetAnswer } from "./work.js";

const PATIENCE_SECONDS = 10;

function setUpExercise(element, createEditor) {
  const { name, stub, earlier } = JSON.parse(element.dataset.exercise);
  const part = (selector) => element.querySelector(selector);
  const [button, verdict] = [part(".check"), part(".verdict")];
  const answer = () => answerTo(page.lesson, name);
  const change = (changes) => changeAnswer(page.lesson, name, changes);
  let shown = null;

  // A stored verdict is said afresh, in this page's language.
  function showVerdict(html) {
    const { code, checked, outcome, diagnosis } = answer();
    const key = JSON.stringify([checked, outcome, diagnosis]);
    if (html || key !== shown) {
      const known = { ...page.advice, ...page.verdicts[name], stopped: stopped(name) };
      const told = outcome === "failed" ? (known[diagnosis] ?? known.values) : known[outcome];
      verdict.innerHTML = html ?? told ?? "";
    }
    shown = key;
    element.dataset.outcome = outcome ?? "";
    element.classList.toggle("edited", Boolean(outcome) && code !== checked);
  }

  async function check() {
    if (button.ariaBusy) return;
    const { code } = editor;
    const answers = { ...answersInUse(page.lesson, earlier), [name]: code };
    button.ariaBusy = "true";
    try {
      const reply = await call(part(".place"), PATIENCE_SECONDS, "check", name, answers);
      const { html, ...result } = reply;
      change({ code: editor.code, checked: code, ...result });
      showVerdict(html);
    } catch (error) {
      if (!(error instanceof Stopped)) return; // the status note has said why
      if (error.message === name) change({ checked: code, outcome: "stopped", output: null });
      showVerdict(stopped(error.message));
    } finally {
      button.ariaBusy = null;
    }
    verdict.scrollIntoView({ block: "nearest" });
    announce();
  }

  part(".editor").replaceChildren();
  const editor = createEditor(part(".editor"), {
    code: answer().code ?? stub,
    label: name,
    onRun: check,
    onChange() {
      if (editor.code !== (answer().code ?? stub)) change({ code: editor.code });
      showVerdict();
    },
  });
  follow(() => {
    editor.code = answer().code ?? stub;
    showVerdict();
  });
  button.onclick = check;
  part(".again").onclick = () => {
    if (editor.code !== stub && !confirm(page.questions.again)) return;
    forgetAnswer(page.lesson, name);
    announce();
  };
  part(".editor").addEventListener("focusin", () => warmUp(part(".place")), { once: true });
  for (const key of all(".keys button", element)) {
    key.onmousedown = (event) => event.preventDefault(); // keeps the phone's keyboard open
    key.onclick = () => editor.press({ command: key.value, text: key.textContent });
  }
}

export async function setUpExercises() {
  const elements = all("[data-exercise]");
  if (!elements.length) return;
  const createEditor = await load("assets/editor.js");
  for (const element of elements) setUpExercise(element, createEditor);
}
