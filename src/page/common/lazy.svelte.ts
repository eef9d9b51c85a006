import type { Component } from 'svelte';
import Loaded from './Loaded.svelte';

/**
 * A component whose code is not parsed until it is first shown, so that the page starts sooner.
 * That code is in the page's own file, so it is ready before the next frame is painted.
 */
export function lazy<Part extends Component<never>>(load: () => Promise<{ default: Part }>): Part {
  let part = $state.raw<unknown>();
  let loading: Promise<unknown> | undefined;
  const standIn: Component = (internals, props) => {
    loading ??= load().then((module) => (part = module.default));
    return Loaded(internals, { loaded: () => part as Component | undefined, props });
  };
  return standIn as unknown as Part;
}
