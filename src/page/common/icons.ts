/** Paths on a 16×16 grid. They are drawn, not typed, so that no font can lack them. */
export const ICONS = {
  pass: 'M3 8.5l3.5 3.5L13 4.5',
  fail: 'M4 4l8 8M12 4l-8 8',
  undo: 'M6 2.5L2.5 6 6 9.5M2.5 6H10a3.5 3.5 0 010 7H7',
  solution: 'M8 2l1.8 4 4.2.4-3.2 2.9.9 4.2L8 11.3l-3.7 2.2.9-4.2L2 6.4 6.2 6z',
  doomed: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.6v0',
  unknown: 'M5 5.5a3 3 0 114.5 2.6C8.5 8.7 8 9.2 8 10.2M8 13.5v0',
  down: 'M4 6l4 4 4-4',
  up: 'M4 10l4-4 4 4',
  left: 'M10 3.5L5.5 8l4.5 4.5',
  right: 'M6 3.5L10.5 8 6 12.5',
  start: 'M4 3.5v9M12 3.5L7.5 8l4.5 4.5',
  end: 'M12 3.5v9M4 3.5L8.5 8 4 12.5',
  play: 'M5 3.5v9L12.5 8z',
  pause: 'M5 3.5h1v9H5zM10 3.5h1v9h-1z',
  rewind: 'M7.5 4.5v7L2 8zM14.5 4.5v7L9 8z',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  edit: 'M3 13l.7-3L11 2.7 13.3 5 6 12.3z',
  more: 'M2.5 8h.5M7.75 8h.5M13 8h.5',
  enlarge: 'M9.5 2.5h4v4M13.5 2.5L9 7M6.5 13.5h-4v-4M2.5 13.5L7 9',
  shrink: 'M13 7H9V3M9 7l4.5-4.5M3 9h4v4M7 9l-4.5 4.5',
  code: 'M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9 3L7 13',
  save: 'M8 2.5v8M4.5 7.5L8 11l3.5-3.5M3 13.5h10',
  bookmark: 'M4 2.5h8v11l-4-3-4 3z',
} as const;

export type IconName = keyof typeof ICONS;

export const SOLID_ICONS: readonly IconName[] = ['solution', 'play', 'pause', 'rewind'];
