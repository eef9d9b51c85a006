import type { Settings } from '../../core/settings.ts';
import type { App } from '../../core/app.svelte.ts';
import { showNotes } from './notes-window.ts';

const LONGEST_OPENING_MS = 3000;

/** Presenting: the layout to return to afterwards, and the blank screen. */
export class Presenter {
  private layoutBefore: Settings['layout'] = 'full';
  private wantsBlank = $state(false);
  private isOpeningNotes = false;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get isOn(): boolean {
    return this.app.settings.layout === 'present';
  }

  get isBlank(): boolean {
    return this.isOn && this.wantsBlank;
  }

  start(): void {
    if (!this.isOn) this.layoutBefore = this.app.settings.layout;
    this.wantsBlank = false;
    this.app.choose({ layout: 'present' });
    this.fillScreen();
  }

  stop(): void {
    if (this.isOn) this.app.choose({ layout: this.layoutBefore });
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  /** A browser may refuse, as it does in a frame or on some phones. The layout works either way. */
  fillScreen(): void {
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  /** A browser leaves full screen to open a window, and that must not end the presentation. */
  showNotes(): void {
    this.isOpeningNotes = document.fullscreenElement !== null;
    setTimeout(() => (this.isOpeningNotes = false), LONGEST_OPENING_MS);
    showNotes(this.app);
  }

  onLeftFullScreen(): void {
    if (!this.isOpeningNotes) this.stop();
  }

  blank(): void {
    this.app.player.pause();
    // A menu would show above any cover.
    document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
    this.wantsBlank = true;
  }

  unblank(): void {
    this.wantsBlank = false;
  }
}
