// Every page runs this. Each part finds its own elements, or does nothing.
import { setUpDeck } from "./deck.js";
import { setUpExercises } from "./exercise.js";
import { setUpExplorers } from "./explorer.js";
import { setUpFiles } from "./files.js";
import { setUpOffline } from "./offline.js";
import { setUpProgress } from "./progress.js";
import { setUpReading } from "./reading.js";

setUpProgress();
setUpFiles();
setUpOffline();
Promise.allSettled([setUpExercises(), setUpExplorers()]).then(async () => {
  await document.fonts.ready;
  setUpReading();
  if (document.body.matches(".deck")) setUpDeck();
  document.body.dataset.ready = "true";
});
