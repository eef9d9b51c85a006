// The commands that run other people's programs. They are most of the code, so they load on demand.
export { debug } from './debug/debug.ts';
export { tree } from './debug/tree.ts';
export { mark } from './mark/mark.ts';
