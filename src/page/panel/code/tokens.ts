import type { Language } from './languages.ts';

export interface Token {
  text: string;
  kind: 'keyword' | 'number' | 'string' | 'comment' | 'plain';
}

// Only the words that the listings use.
const KEYWORDS: Record<Language, string> = {
  python: 'and|continue|def|False|for|if|in|is|None|not|return|True',
  java: 'boolean|continue|false|for|if|int|new|null|return|static|true|var',
  typescript: 'boolean|const|continue|false|for|function|if|let|new|null|number|return|string|true',
};

// In the order of the pattern's groups.
const KINDS = ['plain', 'comment', 'string', 'number', 'keyword'] as const;

/** Cuts a line into pieces to colour. Joined, they give the line back. */
export function tokenize(line: string, language: Language): Token[] {
  const comment = language === 'python' ? '#' : '//';
  const pattern = `(${comment}.*)|(f?".*?"|'.*?'|\`.*?\`)|\\b(\\d+)\\b|\\b(${KEYWORDS[language]})\\b`;
  // Splitting gives the plain text before each match, and then every group of the match.
  return line
    .split(new RegExp(pattern))
    .map((text, index) => ({ text, kind: KINDS[index % KINDS.length] }))
    .filter((token) => token.text);
}
