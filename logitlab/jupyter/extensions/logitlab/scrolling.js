// A slide that is taller than the screen scrolls before it changes. The web slides use this too.

const SLACK = 8; // pixels of margin that are not worth a click

/** Bring the next of `blocks` that is cut off wholly into view. False if there is none. */
export function scrollOn(scroller, blocks, direction) {
  const view = scroller.getBoundingClientRect();
  const boxes = blocks.map((block) => block.getBoundingClientRect()).filter((box) => box.height);
  const moves = boxes
    .filter((box) => (direction > 0 ? box.bottom - view.bottom : view.top - box.top) > SLACK)
    .map((box) => (direction > 0 ? box.top - view.top : view.bottom - box.bottom));
  if (!moves.length) return false;
  // A block that is itself too tall gives way to those inside it, or else goes by in parts.
  const move = Math.min(...moves.filter((pixels) => pixels > SLACK));
  const before = scroller.scrollTop;
  scroller.scrollBy(0, direction * (move <= view.height ? move : 0.8 * view.height));
  return Math.abs(scroller.scrollTop - before) > 1;
}
