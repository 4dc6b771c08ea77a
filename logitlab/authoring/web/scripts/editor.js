// The code editor. It is a bundle of its own, which only pages with exercises load.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const COMMANDS = { indentMore, indentLess, undo };
const UNWRITTEN = "raise NotImplementedError";

// A long line wraps to the right of its own indentation, as in the page's listings.
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1));
  const hang = ({ text, from }) =>
    Decoration.line({ attributes: { style: `--indent:${text.search(/\S|$/)}ch` } }).range(from);
  return Decoration.set(lines.map(hang));
});

// A tap on the line that is to be replaced selects it, which is fiddly by finger.
function selectUnwritten(event, view) {
  const line = view.state.doc.lineAt(view.posAtCoords(event, false));
  if (line.text.trim() === UNWRITTEN) {
    view.dispatch({ selection: { anchor: line.from + line.text.search(/\S/), head: line.to } });
  }
}

// Phones' keyboards and pasted notes bring characters that only look like Python's.
const LOOKALIKES = { "‘": "'", "’": "'", "“": '"', "”": '"', "−": "-", "\u00a0": " " };
const plain = (text) => text.replace(/[‘’“”−\u00a0]/g, (character) => LOOKALIKES[character]);

function typePlainly(view, from, to, text) {
  const insert = plain(text);
  if (insert === text) return false;
  view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
  return true;
}

function createEditor(parent, { code, label, onChange, onRun }) {
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      keymap.of([
        { key: "Shift-Enter", run },
        { key: "Mod-Enter", run },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      hangingIndent,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, autocomplete: "off" }),
      EditorView.domEventHandlers({ click: selectUnwritten }),
      EditorView.inputHandler.of(typePlainly),
      EditorView.clipboardInputFilter.of(plain),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ],
  });
  return {
    get code() {
      return view.state.doc.toString();
    },
    set code(insert) {
      if (insert === this.code) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
    /** A key of the row under the editor either names a command or types itself. */
    press({ command, text }) {
      if (command) COMMANDS[command](view);
      else view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true });
      view.focus();
    },
  };
}

document.currentScript.data = createEditor;
