// The homework's editor. It is a script of its own, so that no other page waits for CodeMirror.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<number[]>} Where the lines begin. */
const blame = StateEffect.define();
const BLAMED = Decoration.line({ class: "blamed" });
const blamed = StateField.define({
  create: () => Decoration.none,
  update(lines, { changes, effects }) {
    const starts = effects.find((effect) => effect.is(blame))?.value;
    return starts
      ? Decoration.set(
          starts.map((/** @type {number} */ at) => BLAMED.range(at)),
          true,
        )
      : lines.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

// The rest of a long line must not look as if it were not indented.
const hanging = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1));
  const hang = (/** @type {string} */ text) => `--hang: ${Math.min(text.search(/[^ ]|$/), 16) + 2}ch`;
  return Decoration.set(
    lines.map(({ from, text }) => Decoration.line({ attributes: { style: hang(text) } }).range(from)),
  );
});

/** @param {import("@codemirror/state").ChangeSet} changes */
function removedBy(changes) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed;
}

export class CodeEditor {
  /** @param {HTMLElement} parent @param {string} doc @param {(removed: number) => void} changed Is told how many characters went. */
  constructor(parent, doc, changed) {
    const extensions = [
      [pythonLanguage, syntaxHighlighting(classHighlighter), indentUnit.of("    "), indentOnInput(), bracketMatching()],
      [lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping, hanging, blamed, history()],
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]), // that is Run
      EditorView.contentAttributes.of({ "aria-label": "Your code", "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, changes }) => docChanged && changed(removedBy(changes))),
    ];
    this.view = new EditorView({ parent, doc, extensions });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** As one step of the undo. @param {string} insert */
  replace(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({
      changes,
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
      effects: blame.of([]),
    });
    this.scrollTo(1);
  }

  /** @param {number} line */
  lineAt(line) {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines));
  }

  /** @param {number[]} lines */
  blame(lines) {
    this.view.dispatch({ effects: blame.of(lines.map((line) => this.lineAt(line).from)) });
  }

  /** @param {number} line */
  scrollTo(line) {
    const { scrollDOM } = this.view; // the page itself stays where it is
    this.view.requestMeasure({
      read: (view) => view.lineBlockAt(this.lineAt(line).from).top,
      write: (top) => scrollDOM.scrollTo(0, top - scrollDOM.clientHeight / 4),
    });
  }

  /** @param {number} line */
  goTo(line) {
    const anchor = this.lineAt(line).to;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }
}

Object.assign(document.currentScript ?? {}, { CodeEditor });
