import type { Component } from 'svelte';
import type { PlayRules } from '../../player/player.svelte.ts';
import type { Workers } from '../../player/workers.svelte.ts';
import type { Direction } from '../../search/jumps.ts';
import type { Message } from '../common/message.ts';
import type { PlaceParts } from './catalogue.ts';
import type { Known } from './definition.ts';
import type { Layout } from './layout.ts';
import type { Link } from './link.ts';
import type { Place } from './place.ts';
import type { Figure } from './scene.ts';
import type { Slots } from './slots.ts';

/**
 * All that one feature adds to the page. Every part may be left out. Where the page needs one answer,
 * it takes the first that a feature gives. `App` is a parameter only so that `App` can import this.
 */
export interface Feature<App> extends PlaceParts {
  /** Makes what must be at hand before the first run opens. `App.stateOf` finds it by its class. */
  prepare?(workers: Workers): object | Promise<object>;
  /** Makes the state that lasts as long as the page. `App.stateOf` finds it by its class. */
  start?(app: App): object;

  /** Its part of the link to the page as it is now, and what it does with a link that is opened. */
  link?(app: App): Partial<Link>;
  onOpen?(app: App, link: Link): void;
  /** What it does when the user bookmarks a place. */
  onBookmark?(app: App, place: Place): void;
  /** What an offline file must hold for its link to open, each text with its element's id. */
  saved?(app: App): Promise<[id: string, text: string][]>;

  slots?: { [Name in keyof Slots<App>]?: Component<Slots<App>[Name]> };
  layout?(app: App): Layout | null;
  teachItems?(app: App): TeachItem[];
  shortcuts?: Shortcut<App>[];
  /** What a key does, before any control or shortcut is asked. */
  catchKey?(app: App, key: string): (() => void) | null;
  /** Whether the user must be able to pick a cell with the arrows, even while presenting. */
  needsCell?(app: App): boolean;

  /** What it does when the user presses Play, before play begins. */
  onPlay?(app: App): void;
  /** Its own way to step. */
  playRules?(app: App): PlayRules | null;
  /** What it knows of the step on screen, besides its frame. */
  known?(app: App): Known;
  /** The boards and the sentence to show in place of the step's own. */
  figure?(app: App): Figure | null;
  /** A cell to draw the eye to. */
  pointedCell?(app: App): number | null;
  /** What picking a cell does, in place of opening its menu. */
  pickAction?(app: App, cell: number, digit?: number): (() => void) | null;
  /** When this changes, a phone scrolls back up to the board. */
  topic?(app: App): unknown;

  /** A notice of its own. One that it can dismiss goes before the page's, and any other after. */
  notice?(app: App): (Message & { dismiss?(): void }) | null;
  /** What the user can do about the problem that the page has reported. */
  remedy?(app: App): { name: string; run(): void } | null;
  /** Work that the user is waiting for. */
  wait?(app: App): { text: string; cancel(): void } | null;
}

/** A line of the Teach menu. */
export interface TeachItem {
  /** Lower numbers come first. */
  position: number;
  name: string;
  hint: string;
  /** Why it cannot be chosen now. */
  lack?: string | null;
  run(): void;
}

export interface Shortcut<App> {
  /** As `KeyboardEvent.key` names them. Where there are two sets, the second goes backwards. */
  keys: [forward: string[], back?: string[]];
  /** What the help shows, where the keys are too many to list. */
  summary?: string;
  /** What the help says of it. Without this it is not listed. */
  does?: string;
  /** While it applies, it takes its keys from the page's own shortcuts. */
  overrides?: true;
  /** A clicker sends it, so it works even with single-letter keys turned off. */
  isForClicker?: true;
  when?(app: App, key: string): boolean;
  run(app: App, direction: Direction, key: string): void;
}

/** On a 16×16 some letters are digits. */
export const DIGIT_KEYS = [...'123456789abcdefghABCDEFGH'];
