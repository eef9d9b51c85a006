<script lang="ts">
  import Choice from '../common/Choice.svelte';
  import type { App } from '../core/app.svelte.ts';
  import { PARTS } from '../core/settings.ts';

  /** For a tab that shows one of its two parts at a time. */
  let { app, names }: { app: App; names: [string, string] } = $props();
</script>

<div class="tools">
  <Choice
    label="What to show"
    choices={PARTS}
    value={app.settings.part}
    nameOf={(part) => names[PARTS.indexOf(part)]}
    onchoose={(part) => app.choose({ part })}
  />
</div>

<style>
  div {
    --control: 1.75rem;
    text-align: center;
  }
</style>
