import { SAVED_LINK_ID, savedLinkScript } from '../address/offline-link.ts';
import { SAVED_REPORT_ID } from '../../debugger/saved-report.ts';

/** The page as a file that opens at this fragment, perhaps with a program's printed report. */
export function offlineFile(source: HTMLElement, fragment: string, report?: string): Blob {
  const copy = document.implementation.createHTMLDocument();
  copy.documentElement.replaceWith(copy.importNode(source, true));
  const add = (fields: Partial<HTMLScriptElement>): void =>
    copy.head.append(Object.assign(copy.createElement('script'), fields));
  // The page may itself be a saved file.
  for (const id of [SAVED_LINK_ID, SAVED_REPORT_ID]) copy.getElementById(id)?.remove();
  add({ id: SAVED_LINK_ID, textContent: savedLinkScript(fragment) });
  if (report) add({ id: SAVED_REPORT_ID, type: 'text/plain', textContent: report });
  return new Blob(['<!doctype html>\n', copy.documentElement.outerHTML], { type: 'text/html' });
}
