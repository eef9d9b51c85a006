import { STRIDES, type Stride } from '../../search/jumps.ts';
import { oneOf, type Keys } from './keys.ts';
import { LANGUAGES, type Language } from './languages.ts';

export const TABS = [
  'code',
  'stack',
  'tree',
  'whole',
  'cost',
  'strategies',
  'template',
  'structure',
  'output',
  'none',
] as const;
export type Tab = (typeof TABS)[number];

export const TAB_NAMES: Record<Tab, string> = {
  code: 'Code',
  stack: 'Call stack',
  tree: 'Search tree',
  whole: 'Whole search',
  cost: 'Cost',
  strategies: 'Strategies',
  template: 'Side by side',
  structure: 'Structure',
  output: 'Output',
  none: 'None',
};

export const SWITCH = ['off', 'on'] as const;
export const STAGES = ['board', 'panel'] as const;
export const PARTS = ['1', '2'] as const;
export const HINTS = ['0', '1', '2', '3'] as const;

/** What the user has chosen about the page, wherever they are. */
export interface Settings {
  /** `null` is the view's first tab, and `none` a closed panel. */
  readonly tab: Tab | null;
  /** Whether the code is shown together with the tab. */
  readonly code: (typeof SWITCH)[number];
  /** Which of the two is the larger. */
  readonly stage: (typeof STAGES)[number];
  /** Which part of the tab is shown, where it shows one at a time. */
  readonly part: (typeof PARTS)[number];
  readonly language: Language;
  /** `line` is for Your code alone. */
  readonly stride: Stride | 'line';
  /** Whether a tree of calls picks out those that repeat an earlier one. */
  readonly repeats: (typeof SWITCH)[number];
  /** How many of a cause's hints the user has asked for. */
  readonly hints: (typeof HINTS)[number];
  readonly layout: 'full' | 'present' | 'embed';
  /** What a clicker's keys move by, while presenting. */
  readonly clicker: 'step' | 'mark';
}

export const DEFAULT_SETTINGS: Settings = {
  tab: null,
  code: 'off',
  stage: 'board',
  part: '1',
  language: 'python',
  stride: 'check',
  repeats: 'off',
  hints: '0',
  layout: 'full',
  clicker: 'step',
};

const VALUES: { [Key in keyof Settings]: readonly NonNullable<Settings[Key]>[] } = {
  tab: TABS,
  code: SWITCH,
  stage: STAGES,
  part: PARTS,
  language: LANGUAGES,
  stride: [...STRIDES, 'line'],
  repeats: SWITCH,
  hints: HINTS,
  layout: ['full', 'present', 'embed'],
  clicker: ['step', 'mark'],
};

export function parseSettings(keys: Keys): Settings {
  const settings = { ...DEFAULT_SETTINGS };
  for (const [key, choices] of Object.entries(VALUES)) {
    const value = keys.read(key, oneOf<string>(choices));
    if (value) Object.assign(settings, { [key]: value });
  }
  return settings;
}

export function settingEntries(settings: Settings): [key: string, value: string][] {
  return Object.entries(settings).filter(
    ([key, value]) => value !== DEFAULT_SETTINGS[key as keyof Settings],
  );
}
