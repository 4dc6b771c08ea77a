// jupyterlab-deck shows the slides. This makes a clicker, Shift+Enter and leaving work in it.
import { scrollOn } from "./scrolling.js";

const CLICKER = { PageDown: 1, PageUp: -1 };
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const NEEDS_ARROWS = "input, textarea, select, [contenteditable=true], .noUi-handle";
const BLOCKS = ".jp-InputArea, .jp-OutputArea-child, .jp-RenderedHTMLCommon :is(p, li, tr)";
const BUTTONS = { forward: 1, down: 1, back: -1, up: -1 };

const isCode = (cell) => cell.model.type === "code";
const startsSlide = (cell) => cell.model.getMetadata("slideshow")?.slide_type?.endsWith("slide");

class Presenter {
  justRun = null; // the slide's last code cell, once Shift+Enter has run it

  constructor(app) {
    this.app = app;
  }

  get notebook() {
    return this.app.shell.currentWidget?.content;
  }

  get isPresenting() {
    return Boolean(this.app.shell.currentWidget?.node.matches(".jp-Deck.jp-NotebookPanel"));
  }

  get slide() {
    return this.notebook.widgets.filter((cell) => cell.hasClass("jp-deck-mod-visible"));
  }

  select(cell) {
    this.notebook.mode = "command";
    this.notebook.activeCellIndex = this.notebook.widgets.indexOf(cell);
    this.notebook.deselectAll();
    cell.node.focus({ preventScroll: true });
  }

  async step(direction) {
    const { slide, notebook } = this;
    const scroller = notebook.outerNode;
    const blocks = slide.flatMap((cell) => [...cell.node.querySelectorAll(BLOCKS)]);
    if (scrollOn(scroller, blocks, direction)) return;
    // The deck itself moves a cell at a time, so start from the slide's edge.
    const edge = slide.at(direction > 0 ? -1 : 0);
    const way = direction > 0 ? ["down", "forward"] : ["up", "back"];
    this.select(edge);
    await this.app.commands.execute("deck:go", { direction: way[0], alternate: way[1] });
    if (notebook.activeCell === edge) return;
    this.justRun = null;
    this.select(this.slide.find(isCode) ?? notebook.activeCell);
    const isSameSlide = this.slide.includes(edge); // a fragment has appeared
    scroller.scrollTop = direction > 0 && !isSameSlide ? 0 : scroller.scrollHeight;
  }

  // JupyterLab's own Shift+Enter would leave the slide before the class has seen the output.
  async run() {
    const { slide, notebook } = this;
    const rest = slide.slice(slide.indexOf(notebook.activeCell));
    const cell = notebook.mode === "edit" ? rest[0] : rest.find(isCode);
    if (!cell || (cell === this.justRun && notebook.mode !== "edit")) return this.step(1);
    this.select(cell);
    const running = this.app.commands.execute("notebook:run-cell");
    const next = rest.slice(rest.indexOf(cell) + 1).find(isCode);
    this.justRun = next ? null : cell;
    this.select(next ?? cell);
    await running;
    if (this.isPresenting && this.slide.includes(cell)) {
      cell.node.scrollIntoView({ block: "nearest" });
    }
  }

  actionFor({ key, target, shiftKey, altKey, ctrlKey, metaKey }) {
    const isOnSlide = target === document.body || target.closest(".jp-Deck, .jp-Deck-Remote");
    if (!isOnSlide || altKey || ctrlKey || metaKey || target.matches(".jp-Stdin-input")) return;
    if (shiftKey) return key === "Enter" && (() => this.run());
    const direction = CLICKER[key] ?? (!target.closest(NEEDS_ARROWS) && ARROWS[key]);
    return direction && (() => this.step(direction));
  }

  actionForButton({ target }) {
    const way = target.closest(".jp-Deck-Remote button")?.className.match(/direction-(\w+)/)?.[1];
    return way && (() => this.step(BUTTONS[way]));
  }

  // Some clickers send arrows, which a slider would keep for as long as it had the focus.
  afterPointer() {
    this.justRun = null;
    if (document.activeElement.matches(".noUi-handle")) this.select(this.notebook.activeCell);
  }
}

/** Cells regain their heights over several frames, so hold the place until the user moves. */
function holdSlideInView(notebook) {
  const start = notebook.widgets.findLastIndex(
    (cell, i) => i === 0 || (i <= notebook.activeCellIndex && startsSlide(cell)),
  );
  const observer = new ResizeObserver(() => notebook.scrollToItem(start, "start"));
  observer.observe(notebook.viewportNode);
  for (const type of ["wheel", "keydown", "pointerdown"]) {
    addEventListener(type, () => observer.disconnect(), { capture: true, once: true });
  }
}

function onDeckSwitched(listener) {
  const observer = new MutationObserver(() => listener(Boolean(document.body.dataset.jpDeckMode)));
  observer.observe(document.body, { attributeFilter: ["data-jp-deck-mode"] });
}

/** The deck saves that it is on, so a tab closed in a talk would make every later one a deck. */
function startOnlyWhenAsked(commands) {
  let wasAsked = false;
  commands.commandExecuted.connect((_, { id }) => {
    wasAsked ||= id.startsWith("deck:");
  });
  onDeckSwitched((isOn) => isOn && !wasAsked && commands.execute("deck:stop"));
}

function activate(app) {
  const presenter = new Presenter(app);
  // On the window and capturing, to come before a slider's and JupyterLab's own keys.
  const takeOver = (type, actionFor) => {
    const listener = (event) => {
      const action = presenter.isPresenting && actionFor(event);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    };
    addEventListener(type, listener, true);
  };
  takeOver("keydown", (event) => presenter.actionFor(event));
  takeOver("click", (event) => presenter.actionForButton(event));
  addEventListener("pointerup", () => presenter.isPresenting && presenter.afterPointer(), true);
  // Whoever uses a control wants to see its figure. A button must stay put until it is clicked.
  const controls = { mousedown: ".noUi-target", click: ".logitlab-controls button" };
  for (const [type, control] of Object.entries(controls)) {
    const showFigure = ({ target }) => {
      const explorer = target.closest(control)?.closest(".jp-Deck .logitlab-explorer");
      explorer?.scrollIntoView({ block: "nearest" });
    };
    addEventListener(type, showFigure, true);
  }

  onDeckSwitched((isOn) => {
    const { notebook } = presenter;
    if (isOn || !notebook?.activeCell) return;
    presenter.select(notebook.activeCell);
    holdSlideInView(notebook);
  });
  startOnlyWhenAsked(app.commands);
}

export const plugin = { id: "logitlab:presenting", autoStart: true, activate };
