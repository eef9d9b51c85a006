<script lang="ts" generics="T">
  interface Props {
    label: string;
    choices: readonly T[];
    value: T;
    nameOf?: (choice: T) => string;
    onchoose: (choice: T) => void;
  }

  let { label, choices, value, nameOf = String, onchoose }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each choices as choice}
    <button type="button" aria-pressed={choice === value} onclick={() => onchoose(choice)}>
      {nameOf(choice)}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
  }

  button:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }

  button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  button:focus-visible {
    z-index: 1;
  }
</style>
