// The page brings its own fonts, so that it is laid out alike on every machine.
import files from 'virtual:fonts';
import type { Face } from './font-face.ts';

export const GUESS_FACE: Face = {
  family: 'Inter',
  style: 'italic',
  weight: '400',
  base64: files.italic,
};

export const TEXT_FACES: Face[] = [
  { family: 'Inter', style: 'normal', weight: '400 700', base64: files.text },
  GUESS_FACE,
];

export const CODE_FACES: Face[] = [
  { family: 'JetBrains Mono', style: 'normal', weight: '400', base64: files.code },
  { family: 'JetBrains Mono', style: 'normal', weight: '700', base64: files.boldCode },
];
