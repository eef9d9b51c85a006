<script lang="ts">
  import { reveal } from '../../common/reveal.ts';
  import type { Workbench } from './workbench.svelte.ts';

  /** `isAsked` says that the program could not be run as it was called. */
  let { workbench, isAsked }: { workbench: Workbench; isAsked: boolean } = $props();

  const placeholder = $derived.by(() => {
    const { report, isCurrent, callLine } = workbench;
    if (!callLine.mayBeRecursion) return 'With none, Run looks for the solver';
    const known = isCurrent && (report!.marks?.call ?? report!.likelyCall);
    return known ? `Such as ${known}` : 'Such as fib(5). A script needs none';
  });

  function run(event: SubmitEvent): void {
    event.preventDefault();
    workbench.run();
  }
</script>

<form onsubmit={run} {@attach isAsked && ((form) => reveal(form))}>
  <label for="call">Call</label>
  <input
    id="call"
    aria-describedby="call-hint"
    {placeholder}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={() => workbench.callLine.text, (text) => (workbench.callLine.text = text)}
  />
  <span id="call-hint" class={['hint', { 'visually-hidden': !isAsked }]}>
    Say how to call your program{#if !workbench.callLine.mayBeRecursion}, with <code>board</code> as the
      puzzle{/if}, and press Run.
  </span>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-2);
    clear: both;
    padding-top: var(--space-2);
  }

  label {
    font-weight: 600;
  }

  input {
    font-family: var(--mono);
    font-size: 0.875rem;
  }

  span {
    grid-column: 2;
  }
</style>
