import type { Outlook } from '../../sudoku/outlook.ts';
import type { IconName } from '../common/icons.ts';

export const OUTLOOK_ICONS: Record<Outlook, IconName> = {
  invalid: 'fail',
  doomed: 'doomed',
  completes: 'pass',
  unknown: 'unknown',
};
