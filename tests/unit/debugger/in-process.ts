import { examine } from '../../../src/debugger/judge/examine.ts';
import { record } from '../../../src/debugger/record/javascript/harness.ts';
import { Session } from '../../../src/debugger/judge/session.ts';

/** The JavaScript recorder, in this thread. It stops itself on time, and cannot be killed. */
const recorder = { run: (request, take) => record(request, take), kill() {} };

export const examined = (source, wanted = {}) =>
  examine({ language: 'javascript', source, ...wanted }, recorder, new AbortController().signal);

export const sessionOf = (source) => new Session(source, recorder, new AbortController().signal);
