<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';

  /** Shares the room between a board and the column beside it. The class says what is in the column. */
  let { class: kinds, children }: { class: ClassValue; children: Snippet } = $props();
</script>

<div class={['run', kinds]}>{@render children()}</div>

<style>
  .run {
    --side: min(101cqh - 1.25rem, var(--share, 52cqw));
    display: grid;
    grid-template: 100% / var(--side) minmax(0, 1fr);
    gap: var(--space-4);
    height: 100%;
  }

  /* Beside a panel, the board leaves room for code that the back row can read. */
  .shared {
    --share: var(--beside-panel, 44cqw);
  }

  .aside {
    --share: 24cqw;
  }

  @media (width >= 75rem) and (height >= 32rem) {
    .predicting {
      --sentence-size: 1.75rem;
      --sentence-lines: 4;
    }
  }

  @media (width < 40rem) or (height < 32rem) {
    /* What must be in sight besides the board: the header, the sentence and the controls. */
    .run {
      --side: min(100cqw, max(11.5rem, 100dvh - var(--rest, 18.5rem) - var(--lesson, 0rem)));
      grid-template: auto / 100%;
      gap: 0;
    }

    .predicting {
      --rest: 26rem;
      --sentence-lines: 3;
    }

    .by-hand {
      --rest: 24.5rem;
      --sentence-lines: 3;
    }

    .broken,
    .program {
      --rest: 23rem;
    }

    .welcoming {
      --rest: 20.25rem;
      --sentence-lines: 3;
    }
  }

  @media (height < 32rem) and (orientation: landscape) {
    .run {
      --side: min(100dvh - 5rem, 46cqw);
      grid-template: auto / var(--side) minmax(0, 1fr);
      gap: var(--space-2);
    }
  }
</style>
