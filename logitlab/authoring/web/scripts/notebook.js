// A student's work as a Jupyter notebook, and back. The builder wrote the notebook, and Python
// wrote each check's output: this only puts them in their places, or finds them there.
import { answerTo, changeAnswer, isFinished, opened, setFinished, setOpened } from "./work.js";

const OWN = "logitlab_web"; // the metadata that only the web needs

/** `template` has the unrun notebook, and each exercise's stub and the ids of its two cells. */
export function fill({ lesson, notebook, exercises }) {
  const filled = structuredClone(notebook);
  const cell = (id) => filled.cells.find((cell) => cell.id === id);
  const unchecked = {};
  for (const [name, { answerCell, checkCell }] of Object.entries(exercises)) {
    const { code, checked, output } = answerTo(lesson, name);
    if (code !== undefined) cell(answerCell).source = code;
    if (output) cell(checkCell).outputs = [output];
    if (output && code !== checked) unchecked[name] = checked;
  }
  filled.metadata[OWN] = { opened: opened(lesson), finished: isFinished(lesson), unchecked };
  return JSON.stringify(filled, null, 1);
}

export const lessonOf = (notebook) => notebook.metadata.logitlab.lesson;
export const isWorked = (notebook) => notebook.metadata.logitlab.solved;

/** The answers that are written in a notebook, by exercise. */
export function answersIn(notebook, { exercises }) {
  const cells = notebook.cells.filter((cell) => cell.cell_type === "code");
  const sources = cells.map((cell) => [cell.source].flat().join(""));
  const outputs = cells.flatMap((cell) => cell.outputs ?? []);
  const answers = {};
  for (const [name, { stub, answerCell }] of Object.entries(exercises)) {
    const defines = new RegExp(`^def\\s+${name}\\b`, "m");
    const written = (source) => defines.test(source) && !isStub(source, stub);
    const inPlace = sources[cells.findIndex((cell) => cell.id === answerCell)];
    const code = inPlace?.trim() && !isStub(inPlace, stub) ? inPlace : sources.findLast(written);
    if (!code) continue;
    const output = outputs.findLast((output) => output.metadata?.logitlab?.exercise === name);
    const { outcome = null, diagnosis = null } = output?.metadata.logitlab ?? {};
    const checked = `${notebook.metadata[OWN]?.unchecked?.[name] ?? code}`;
    answers[name] = { code, checked, outcome, diagnosis, output: output ?? null };
  }
  return answers;
}

// An older release's stub may have another docstring.
const body = (source) => source.split('"""').at(-1).trim();
const isStub = (source, stub) => body(source) === body(stub);

/** Whether taking these answers would overwrite different ones. */
export function wouldReplace(answers, { lesson, exercises }) {
  return Object.entries(answers).some(([name, { code }]) => {
    const here = answerTo(lesson, name).code;
    return here && here !== code && !isStub(here, exercises[name].stub);
  });
}

export function take(notebook, answers) {
  const lesson = lessonOf(notebook);
  const { opened: names = [], finished } = notebook.metadata[OWN] ?? {};
  for (const [name, answer] of Object.entries(answers)) {
    // A copy that was never checked must not cost the same answer its result.
    if (answer.outcome || answer.code !== answerTo(lesson, name).code) {
      changeAnswer(lesson, name, answer);
    }
  }
  setOpened(lesson, [...opened(lesson), ...names]);
  if (finished === true) setFinished(lesson, true);
}
