import { MediaQuery } from 'svelte/reactivity';
import { theme } from './preferences.svelte.ts';

const prefersDark = new MediaQuery('prefers-color-scheme: dark');
const isPrinting = new MediaQuery('print');

/** It changes whenever the page's colours may have. */
export function themeKey(): string {
  return `${theme.value} ${prefersDark.current} ${isPrinting.current}`;
}
