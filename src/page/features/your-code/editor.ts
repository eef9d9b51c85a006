import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import {
  Annotation,
  Compartment,
  EditorState,
  StateEffect,
  StateField,
  type Extension,
} from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { ProgramLanguage } from '../../../debugger/languages.ts';
import { isCode, type Program } from '../../../debugger/program.ts';
import { attributesOf, type CodeMarks } from './code-marks.ts';

export interface EditorEvents {
  onchange(file: number, text: string): void;
  onrun(): void;
  /** True if the pasted text is taken as something else than code. */
  takesPaste(text: string): boolean;
}

const LANGUAGES: Partial<Record<ProgramLanguage, Extension>> = {
  python: [python(), indentUnit.of('    ')],
  java: [java(), indentUnit.of('    ')],
  javascript: javascript(),
  typescript: javascript({ typescript: true }),
};

const STYLE = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)', fontWeight: '700' },
  { tag: [tags.literal, tags.null], color: 'var(--code-literal)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.3' },
  '.cm-content': { caretColor: 'var(--ink)', outline: 'none' },
  '.cm-gutters': { border: '0', background: 'var(--card)', color: 'var(--muted)' },
});

const setMarks = StateEffect.define<DecorationSet>();

/** Any edit takes the mark away, since the lines are then no longer those that were run. */
const MARK = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const fresh = effects.find((effect) => effect.is(setMarks))?.value;
    return fresh ?? (docChanged ? Decoration.none : marks);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const isOurs = Annotation.define<true>();

/** CodeMirror, behind the three things that the page asks of it. */
export class Editor {
  private readonly view: EditorView;
  private readonly language = new Compartment();
  private readonly extensions: Extension;
  /** Each file has its own history. A lone file keeps its own through any change of name. */
  private readonly states = new Map<string, EditorState>();
  private shown = { file: 0, key: '' };
  /** Where the marked lines begin. */
  private inSight: number[] = [];

  constructor(source: string, { onchange, onrun, takesPaste }: EditorEvents) {
    const run = { key: 'Mod-Enter', run: (): boolean => (onrun(), true) };
    this.extensions = [
      [
        lineNumbers(),
        EditorView.lineWrapping,
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(STYLE),
        THEME,
      ],
      [this.language.of([]), MARK],
      keymap.of([run, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        'aria-label': 'Your program',
        'aria-describedby': 'editor-keys',
        tabindex: '0',
      }),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) => takesPaste(clipboardData?.getData('text/plain') ?? ''),
        // The page asks what to do with a file.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions[0].annotation(isOurs))
          onchange(this.shown.file, state.doc.toString());
      }),
    ];
    this.view = new EditorView({ doc: source, extensions: this.extensions });
    // Lines wrap anew when it is resized, and their heights are only guessed while it is off the screen.
    for (const Observer of [ResizeObserver, IntersectionObserver])
      new Observer(() => this.keepInSight()).observe(this.view.dom);
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  /** Another text is an edit like any other, which the user can undo. */
  show({ files, language }: Program, file: number): void {
    const source = files[file].text;
    const key = files.length > 1 ? files[file].name : '';
    if (key !== this.shown.key) {
      this.states.set(this.shown.key, this.view.state);
      const left = this.states.get(key);
      const fresh = EditorState.create({ doc: source, extensions: this.extensions });
      this.view.setState(left?.doc.eq(fresh.doc) ? left : fresh);
    }
    this.shown = { file, key };
    const { doc } = this.view.state;
    this.view.dispatch({
      changes: source === doc.toString() ? [] : { from: 0, to: doc.length, insert: source },
      effects: this.language.reconfigure((isCode(files[file], file) && LANGUAGES[language]) || []),
      annotations: isOurs.of(true),
    });
  }

  mark(marks: CodeMarks): void {
    const { doc } = this.view.state;
    const { current, toChange, notes } = marks;
    const exists = (line: number | null): line is number => Boolean(line && line <= doc.lines);
    const lines = [...new Set([current, ...toChange, ...Object.keys(notes).map(Number)])].filter(
      exists,
    );
    const ranges = lines.map((line) =>
      Decoration.line({ attributes: attributesOf(marks, line) }).range(doc.line(line).from),
    );
    this.view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
    const wanted = exists(current) ? [toChange[0], current].filter(exists) : [];
    this.inSight = wanted.map((line) => doc.line(line).from);
    this.keepInSight();
  }

  /** CodeMirror's own scrolling would also move a phone's page away from the board. */
  private keepInSight(): void {
    const { inSight, view } = this;
    if (inSight.length === 0) return;
    view.requestMeasure({
      read: ({ state }) => inSight.map((at) => view.lineBlockAt(Math.min(at, state.doc.length))),
      // Afterwards, or CodeMirror would put back an editor that had been scrolled to its end.
      write: (blocks) => queueMicrotask(() => this.reveal(blocks)),
    });
  }

  /** The last of them is shown, and the first too if both fit. */
  private reveal(blocks: { top: number; height: number }[]): void {
    const scroller = this.view.scrollDOM;
    const first = blocks[0];
    const last = blocks.at(-1)!;
    const margin = Math.min(3 * last.height, scroller.clientHeight / 6);
    const fitsBoth = Math.abs(first.top - last.top) + 2 * margin < scroller.clientHeight;
    for (const { top, height } of fitsBoth ? blocks : [last]) {
      const lowest = top + height + margin - scroller.clientHeight;
      scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), top - margin);
    }
  }
}
