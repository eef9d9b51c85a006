/** What is shown beside the board may ask for room. A later feature's wish replaces an earlier one's. */
export interface Layout {
  /** On a phone: the height, in rem, that the board leaves for what else must be in sight. */
  phoneRest?: number;
  /** On a phone: the lines that are kept for the sentence. */
  phoneLines?: number;
  /** On a phone: the table of attempts makes way for another card. */
  hidesTable?: boolean;
  /** On a phone: the board shrinks, so that the panel or the second board is in sight too. */
  isCompact?: boolean;
  /** On a phone on its side: the header scrolls away, so that the cells stay large. */
  hidesHeader?: boolean;
  /** Beside an enlarged panel: the card needs a wider column, or all the height under the sentence. */
  hasWideCard?: boolean;
  hasTallCard?: boolean;
  /** The header offers no way to another view, or to a lesson. */
  keepsToView?: boolean;
  /** The panel takes the whole width, and nothing else is shown. */
  hasWidePanel?: boolean;
}
