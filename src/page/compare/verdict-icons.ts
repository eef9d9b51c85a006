import type { Verdict } from '../../sudoku/outlook.ts';
import type { IconName } from '../common/icons.ts';

export const VERDICT_ICONS: Record<Verdict, IconName> = {
  invalid: 'fail',
  doomed: 'doomed',
  completes: 'pass',
  unknown: 'unknown',
};
