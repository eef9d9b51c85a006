import type { Place } from '../links/place.ts';
import { cellName, digitsOf, sizeOf } from '../sudoku/board.ts';
import type { Frame } from '../timeline/frame.ts';
import { comparedCell, contrastOf, pairOf, placementMarks } from './comparison.ts';
import { questionAt } from './questions.ts';
import { plainScene, sceneOf, type Scene } from './scene.ts';
import { sentenceOf } from './sentences.ts';
import { verdictOf } from './verdicts.ts';
import type { Sentence } from './words.ts';

/** What the page shows at a place, for a slide: one board or two, and the sentence. */
export function figureOf(
  place: Place,
  frame: Frame,
  isPredicting: boolean,
): { scenes: Scene[]; sentence: Sentence } {
  const { board } = frame;
  const plain = plainScene(place, frame);
  const question = isPredicting && questionAt(frame);
  if (question) return { scenes: [{ ...plain, focus: question.focus }], sentence: question.prompt };

  const cell = place.comparison && comparedCell(place.comparison, frame);
  if (cell === null) return { scenes: [sceneOf(place, frame)], sentence: sentenceOf(place, frame) };

  const verdicts = digitsOf(sizeOf(board)).map((digit) => verdictOf(board, cell, digit));
  const pair = pairOf(place.comparison!, frame, verdicts);
  return {
    scenes: pair.map((digit) => ({
      ...plain,
      ...placementMarks(board, cell, digit, verdicts[digit - 1]),
    })),
    sentence: contrastOf(cellName(cell, sizeOf(board)), pair, verdicts),
  };
}
