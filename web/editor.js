// The code editor: CodeMirror, behind the few calls that the page's Go code makes.
// It is bundled with its imports, and loader.js loads it on need. style.css has the colours.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";

// CodeMirror would write a <style> element, which a strict policy blocks. None blocks this sheet.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
StyleModule.mount = (_, modules) => sheet.replaceSync([modules].flat().map((module) => module.getRules()).join("\n"));

const languages = new Map([["Python", pythonLanguage], ["JavaScript", javascriptLanguage]]);

/** Follows the code's own indentation, since Python refuses a mix of tabs and spaces. */
const ownIndent = indentUnit.compute(["doc"], ({ doc }) => {
  const firstIndent = /^(\t| {2,8})\S/m.exec(doc.sliceString(0, 4000));
  return firstIndent?.[1] ?? "    ";
});

/** @typedef {{at: number, className: string} | null} Mark a place in the marked line */

/** @type {import("@codemirror/state").StateEffectType<Mark>} */
const setMark = StateEffect.define();

const markField = StateField.define({
  create: () => /** @type {Mark} */ (null),
  update(mark, change) {
    const effect = change.effects.find((candidate) => candidate.is(setMark));
    if (effect) return /** @type {Mark} */ (effect.value);
    return mark && { ...mark, at: change.changes.mapPos(mark.at, 1) };
  },
});

class ClassMarker extends GutterMarker {
  /** @param {string} className */
  constructor(className) {
    super();
    this.elementClass = className;
  }
}

/**
 * Puts something at the start of the marked line.
 * @template {import("@codemirror/state").RangeValue} T
 * @param {EditorState} state
 * @param {(className: string) => T} make
 * @returns {RangeSet<T>}
 */
function atMark(state, make) {
  const mark = state.field(markField);
  if (!mark) return RangeSet.empty;
  return RangeSet.of(make(mark.className).range(state.doc.lineAt(mark.at).from));
}

const marking = [
  markField,
  EditorView.decorations.compute([markField], (state) => atMark(state, (name) => Decoration.line({ class: name }))),
  gutterLineClass.compute([markField], (state) => atMark(state, (name) => new ClassMarker(name))),
];

/**
 * Centres a line that is out of sight. CodeMirror's own way would scroll the page too.
 * @param {EditorView} view
 * @param {number} at
 */
function reveal(view, at) {
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(at, view.state.doc.length)),
    write(line) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      const top = line.top + view.documentPadding.top;
      const isInSight = top >= scrollTop && top + line.height <= scrollTop + clientHeight;
      if (!isInSight) view.scrollDOM.scrollTop = top - (clientHeight - line.height) / 2;
    },
  });
}

/** @param {EditorView} view */
function letTabLeave(view) {
  // Any other key ends this sooner.
  view.setTabFocusMode(10_000);
  return true;
}

const keys = keymap.of([
  { key: "Escape", run: letTabLeave },
  indentWithTab,
  // Ctrl+Enter is the page's.
  ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
  ...historyKeymap,
]);

/** Marks a change that the page made, and so need not hear of. */
const byPage = Annotation.define();

/**
 * @param {string} label
 * @param {string} hint
 */
const labelling = (label, hint) => [EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }), placeholder(hint)];

/**
 * @param {Element} parent
 * @param {{code: string, language: string, label: string, placeholder: string, onChange: (code: string) => void}} options
 */
export function create(parent, options) {
  const language = new Compartment();
  const labels = new Compartment();
  const telling = EditorView.updateListener.of((update) => {
    const wasEdited = update.transactions.some((change) => change.docChanged && !change.annotation(byPage));
    if (wasEdited) options.onChange(update.state.doc.toString());
  });
  const view = new EditorView({
    parent,
    doc: options.code,
    extensions: [
      lineNumbers(), history(), bracketMatching(), indentOnInput(), syntaxHighlighting(classHighlighter),
      ownIndent, marking, keys, telling,
      language.of(languages.get(options.language) ?? []),
      labels.of(labelling(options.label, options.placeholder)),
    ],
  });
  return {
    /** @param {string} code */
    setCode(code) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        effects: setMark.of(null),
        annotations: [byPage.of(true), isolateHistory.of("full")],
      });
    },
    /** @param {string} name "Python" or "JavaScript"; any other is plain text */
    setLanguage(name) {
      view.dispatch({ effects: language.reconfigure(languages.get(name) ?? []) });
    },
    /** @type {(label: string, hint: string) => void} */
    setLabel(label, hint) {
      view.dispatch({ effects: labels.reconfigure(labelling(label, hint)) });
    },
    /**
     * @param {number} line from 1; one that the code lacks, such as 0, clears the mark
     * @param {"error" | "culprit"} kind
     */
    markLine(line, kind) {
      const { doc } = view.state;
      const exists = line >= 1 && line <= doc.lines;
      const mark = exists ? { at: doc.line(line).from, className: `cm-line-${kind}` } : null;
      view.dispatch({ effects: setMark.of(mark) });
      if (mark) reveal(view, mark.at);
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
