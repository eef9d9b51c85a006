const ADDRESS = /(?:\b[a-z]{3,5}:\/\/|\.[a-z]{2,6}\/|[?#&]\w{1,20}=)[^\s"<>]*/gi;

/** Replaces every address with the puzzle that it carries, if any. */
export function resolveAddresses(text: string): string {
  return text.replace(ADDRESS, (address) => `<${puzzleIn(address)}>`);
}

function puzzleIn(address: string): string {
  const named = /[?#&]puzzle=([^&#]*)/.exec(address);
  if (named) return unescaped(named[1]).replace(/[)\]].*/, '');
  // The other boards in one of our own links belong to its history and bookmarks.
  if (/[#&](from|mark)=/.test(address) && /[#&]v=\d/.test(address)) return '';
  const parts = unescaped(address).split(/[^\w.*-]/);
  return parts.filter(mayBePuzzle).join(' ');
}

/** Addresses are full of long numbers, so a short part counts only if it is a whole small board. */
function mayBePuzzle(part: string): boolean {
  return part.length > 64 || /^(?=.*[0.])([0-4._x*-]{16}|[0-6._x*-]{36})$/i.test(part);
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
