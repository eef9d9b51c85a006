const SCRIPT_ID = 'saved-link';

/** The page as a file that opens at this fragment, unless its address has another. */
export function offlineFile(source: string, fragment: string): Blob {
  const copy = new DOMParser().parseFromString(source, 'text/html');
  const script = copy.getElementById(SCRIPT_ID) ?? copy.createElement('script');
  script.id = SCRIPT_ID;
  // A printed link holds no `<`, so a caption cannot end the script.
  script.textContent = `if (!location.hash) history.replaceState(null, '', ${JSON.stringify(fragment)});`;
  copy.head.append(script);
  return new Blob(['<!doctype html>\n', copy.documentElement.outerHTML], { type: 'text/html' });
}
