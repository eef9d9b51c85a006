// The parsers take a while to load, so only `syntax.ts` imports this, when it is first needed.
import { parser as java } from '@lezer/java';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';

export const PARSERS = {
  python,
  javascript,
  typescript: javascript.configure({ dialect: 'ts' }),
  java,
};
