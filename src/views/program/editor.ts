import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Annotation, Compartment, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { ProgramLanguage } from '../../programs/languages.ts';
import type { Program } from '../../state/program-draft.svelte.ts';

export interface EditorEvents {
  onchange(source: string): void;
  onrun(): void;
  /** True if the pasted text is taken as something else than code. */
  takesPaste(text: string): boolean;
}

const LANGUAGES: Partial<Record<ProgramLanguage, Extension>> = {
  python: [python(), indentUnit.of('    ')],
  javascript: javascript(),
  typescript: javascript({ typescript: true }),
};

/** As in the listings: colours mean things on the board, so code has none. */
const STYLE = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], fontWeight: '700' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.3' },
  '.cm-content': { caretColor: 'var(--ink)', outline: 'none' },
  '.cm-gutters': { border: '0', background: 'var(--card)', color: 'var(--muted)' },
  '.cm-line[aria-current]': {
    background: 'var(--tone-fill)',
    boxShadow: 'inset 4px 0 var(--tone)',
  },
});

const CURRENT_LINE = Decoration.line({ attributes: { 'aria-current': 'step' } });
const isOurs = Annotation.define<true>();

/** CodeMirror, behind the three things that the page asks of it. */
export class Editor {
  private readonly view: EditorView;
  private readonly language = new Compartment();
  private readonly marks = new Compartment();

  constructor(source: string, { onchange, onrun, takesPaste }: EditorEvents) {
    const run = { key: 'Mod-Enter', run: (): boolean => (onrun(), true) };
    this.view = new EditorView({
      doc: source,
      extensions: [
        [
          lineNumbers(),
          history(),
          indentOnInput(),
          bracketMatching(),
          syntaxHighlighting(STYLE),
          THEME,
        ],
        [this.language.of([]), this.marks.of([])],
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
          if (docChanged && !transactions[0].annotation(isOurs)) onchange(state.doc.toString());
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  /** Another text is an edit like any other, which the user can undo. */
  show({ source, language }: Program): void {
    const { doc } = this.view.state;
    this.view.dispatch({
      changes: source === doc.toString() ? [] : { from: 0, to: doc.length, insert: source },
      effects: this.language.reconfigure(LANGUAGES[language] ?? []),
      annotations: isOurs.of(true),
    });
  }

  mark(line: number | null): void {
    const { doc } = this.view.state;
    const at = line && line <= doc.lines ? doc.line(line).from : null;
    const marks =
      at === null ? [] : EditorView.decorations.of(Decoration.set(CURRENT_LINE.range(at)));
    this.view.dispatch({ effects: this.marks.reconfigure(marks) });
    // CodeMirror's own scrolling would also move a phone's page away from the board.
    if (at !== null)
      this.view.requestMeasure({
        read: () => this.view.lineBlockAt(at),
        write: (block) => this.reveal(block),
      });
  }

  private reveal({ top, height }: { top: number; height: number }): void {
    const scroller = this.view.scrollDOM;
    const lowest = top + 4 * height - scroller.clientHeight;
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), top - 3 * height);
  }
}
