// A student's work in one lesson. It is the same in every language.
import { keep, recall } from "./store.js";

/**
 * An answer has `code` as typed. Once it has been run it also has `checked`, the code that was
 * judged, with its `outcome` and `diagnosis`, and the check's `output` for a notebook.
 */
export const answerTo = (lesson, exercise) => recall(`answer-${lesson}-${exercise}`) ?? {};

export function changeAnswer(lesson, exercise, changes) {
  keep(`answer-${lesson}-${exercise}`, { ...answerTo(lesson, exercise), ...changes });
}

export const forgetAnswer = (lesson, exercise) => keep(`answer-${lesson}-${exercise}`, {});

/** The code that the lesson runs in place of the course's, by exercise. */
export function answersInUse(lesson, exercises) {
  const answers = exercises.map((name) => [name, answerTo(lesson, name)]);
  const used = answers.filter(([, { outcome }]) => outcome === "passed" || outcome === "failed");
  return Object.fromEntries(used.map(([name, { checked }]) => [name, checked]));
}

/** The names of the hints, solutions and quiz options that are open. */
export const opened = (lesson) => recall(`opened-${lesson}`) ?? [];
export const setOpened = (lesson, names) => keep(`opened-${lesson}`, [...new Set(names)]);

export const isFinished = (lesson) => recall(`finished-${lesson}`) === true;
export const setFinished = (lesson, finished) => keep(`finished-${lesson}`, finished);
