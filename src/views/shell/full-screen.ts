import type { App } from '../../state/app.svelte.ts';

/** A browser may refuse, as it does in a frame or on some phones. The layout works either way. */
export function enterFullScreen(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function startPresenting(app: App): void {
  app.settings.layout = 'present';
  enterFullScreen();
}

export function stopPresenting(app: App): void {
  if (app.settings.layout === 'present') app.settings.layout = 'full';
  if (document.fullscreenElement) void document.exitFullscreen();
}
