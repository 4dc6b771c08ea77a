// The buttons that save work to a file and load it from one.
import { strToU8, unzipSync, zipSync } from "fflate";
import { load } from "./load.js";
import { answersIn, fill, isWorked, lessonOf, take, wouldReplace } from "./notebook.js";
import { page, say } from "./page.js";
import { announce } from "./store.js";
import { answerTo, isFinished, opened } from "./work.js";

const templateOf = (lesson) => load(`${page.edition}/${lesson}/notebook.js`);

function hasWork(lesson) {
  const answered = page.lessons[lesson].some((name) => answerTo(lesson, name).code);
  return answered || isFinished(lesson) || opened(lesson).length > 0;
}

function offer(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  return say("saved", { name });
}

async function save() {
  const notebook = async (name) => [`${name}.ipynb`, strToU8(fill(await templateOf(name)))];
  if (page.lesson) return offer(...(await notebook(page.lesson)));
  const notebooks = await Promise.all(Object.keys(page.lessons).filter(hasWork).map(notebook));
  if (!notebooks.length) return say("nothing");
  return offer("logitlab.zip", zipSync(Object.fromEntries(notebooks)));
}

async function notebooksIn(file) {
  const limit = page.largestMegabytes * 2 ** 20;
  if (file.size > limit) throw new Error("tooLarge");
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return [[file.name, bytes]];
  let total = 0;
  function filter({ name, originalSize }) {
    const wanted = /\.ipynb$/i.test(name) && !/(^|\/)(\.|__MACOSX|backups\/)/.test(name);
    total += wanted ? originalSize : 0;
    if (total > limit) throw new Error("tooLarge");
    return wanted;
  }
  const found = Object.entries(unzipSync(bytes, { filter }));
  if (!found.length) throw new Error("unreadable");
  return found;
}

async function loadNotebook(name, bytes) {
  const notebook = JSON.parse(new TextDecoder().decode(bytes));
  if (!Object.hasOwn(page.lessons, lessonOf(notebook))) throw new Error("unreadable");
  if (isWorked(notebook)) return say("worked", { name });
  const template = await templateOf(lessonOf(notebook));
  const answers = answersIn(notebook, template);
  if (wouldReplace(answers, template) && !confirm(`${name}\n\n${page.questions.replace}`)) {
    return say("skipped", { name });
  }
  take(notebook, answers);
  return say("loaded", { name, count: Object.keys(answers).length });
}

function complaint(error, name) {
  const key = ["tooLarge", "unreachable"].includes(error.message) ? error.message : "unreadable";
  return say(key, { name, limit: page.largestMegabytes });
}

async function loadFile(file) {
  const lines = [];
  for (const [name, bytes] of await notebooksIn(file)) {
    lines.push(await loadNotebook(name, bytes).catch((error) => complaint(error, name)));
  }
  return lines;
}

export function setUpFiles() {
  const [chooser, report] = ["chooser", "filed"].map((id) => document.getElementById(id));
  if (!chooser) return;
  const tell = (lines) => {
    report.innerHTML = lines.map((line) => `<p>${line}</p>`).join("");
  };
  document.getElementById("save").onclick = async () => tell([await save().catch(complaint)]);
  document.getElementById("load").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const lines = [];
    for (const file of chooser.files) {
      lines.push(await loadFile(file).catch((error) => complaint(error, file.name)));
    }
    chooser.value = "";
    tell(lines.flat());
    announce();
  };
}
