import type { App } from '../core/app.svelte.ts';
import { Catalogue } from '../core/catalogue.ts';
import type { Feature } from '../core/feature.ts';
import { COMPARE } from '../features/compare/feature.ts';
import { HAND } from '../features/hand/feature.ts';
import { HOMEWORK } from '../features/homework/feature.ts';
import { LESSONS } from '../features/lessons/feature.ts';
import { MISTAKES } from '../features/mistakes/feature.ts';
import { PREDICT } from '../features/predict/feature.ts';
import { PRESENT } from '../features/present/feature.ts';
import { PROBLEMS } from '../features/problems/feature.ts';
import { PUZZLES } from '../features/puzzles/feature.ts';
import { SHARE } from '../features/share/feature.ts';
import { SOLVE } from '../features/solve/feature.ts';
import { VALIDATE } from '../features/validate/feature.ts';
import { YOUR_CODE } from '../features/your-code/feature.ts';
import { KINDS } from './kinds.ts';

/** Their order is that of the header's views and of each slot. One comes after those that it builds on. */
const FEATURES: Feature<App>[] = [
  SOLVE,
  PROBLEMS,
  LESSONS,
  PREDICT,
  HAND,
  MISTAKES,
  VALIDATE,
  COMPARE,
  YOUR_CODE,
  PUZZLES,
  PRESENT,
  SHARE,
  HOMEWORK,
];

export const CATALOGUE = new Catalogue(KINDS, FEATURES);
