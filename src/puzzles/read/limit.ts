export const MAX_INPUT_BYTES = 256 * 1024 * 1024;

export const TOO_LARGE = 'The input is larger than 256 MB. Split it into smaller files.';
