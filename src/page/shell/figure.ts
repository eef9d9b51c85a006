import type { Activity } from '../address/place.ts';
import type { Report } from '../../debugger/report.ts';
import { cellName, sizeOf } from '../../sudoku/board.ts';
import type { Frame } from '../../search/frame.ts';
import { contrastOf, placementMarks, type Compared } from '../compare/comparison.ts';
import { programFigure } from '../your-code/figure.ts';
import type { Question } from '../../player/questions.ts';
import { plainScene, sceneOf, type Scene } from '../board/scene.ts';
import { sentenceOf } from '../solve/sentences.ts';
import { say, type Sentence } from '../../search/words.ts';

/** One board or two, and the sentence. The screen and a saved picture both draw this. */
export interface Figure {
  scenes: Scene[];
  sentence: Sentence;
}

/** What is known at a place besides its frame. */
export interface Known {
  /** In Predict, the question that waits for an answer. */
  question: Question | null;
  /** In Compare, unless the board is full. */
  compared: Compared | null;
  /** In Your code, once a program has been run. */
  report?: Report;
}

export function figureOf({ view, run }: Activity, frame: Frame, known: Known): Figure {
  const { question, compared } = known;
  if (view === 'program') return programFigure(run, frame, known.report);
  const plain = plainScene(run, frame);
  if (view === 'compare')
    return compared ? comparisonFigure(plain, compared) : fullBoardFigure(plain);
  if (question) return { scenes: [{ ...plain, focus: question.focus }], sentence: question.prompt };

  const isPredicting = view === 'predict';
  const scene = sceneOf(run, frame);
  return {
    scenes: [isPredicting ? { ...scene, showsOptions: false } : scene],
    sentence: sentenceOf(run, frame, isPredicting),
  };
}

function comparisonFigure(plain: Scene, { cell, pair, outlooks, blame }: Compared): Figure {
  return {
    scenes: pair.map((digit) => ({
      ...plain,
      ...placementMarks(plain.board, cell, digit, outlooks[digit - 1]),
      pointed: typeof blame === 'number' ? [blame] : [],
    })),
    sentence: contrastOf(cellName(cell, sizeOf(plain.board)), pair, outlooks),
  };
}

function fullBoardFigure(plain: Scene): Figure {
  const advice = 'Pick a guess to compare the digits of its cell, as they stood just before it.';
  return { scenes: [plain], sentence: say('plain', 'This board is full.', advice) };
}
