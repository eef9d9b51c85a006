import { inBackground, type Api } from '../worker/threads.ts';

/**
 * The result of a job in a worker, `undefined` until it comes. It is asked again, and the old job
 * cancelled, whenever the state that `ask` reads changes. Call it in a component.
 */
export function jobResult<T>(ask: (api: Api) => Promise<T>): { readonly value: T | undefined } {
  let value = $state.raw<T>();

  $effect.pre(() => {
    value = undefined;
    return inBackground(async (api) => {
      value = await ask(api);
    });
  });

  return {
    get value() {
      return value;
    },
  };
}
