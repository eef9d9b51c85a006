// The lesson ends on a recursion that was recorded beforehand, since a link never runs code.
import saved from '../../../../../static/recorded-subsets.json?raw';
import { reportOfJson } from '../../../../debugger/saved-report.ts';

export const EXAMPLE = reportOfJson(JSON.parse(saved));
