<script lang="ts">
  interface Props {
    label: string;
    text: () => string;
    class?: string;
  }

  let { label, text, class: className }: Props = $props();

  let button: HTMLButtonElement;
  let result = $state('');

  async function copy(): Promise<void> {
    const copied = await navigator.clipboard?.writeText(text()).then(
      () => true,
      () => false,
    );
    result = copied || copyBySelecting() ? 'Copied' : 'Not allowed';
    setTimeout(() => (result = ''), 1500);
  }

  /** A page served over a classroom's network, or in a frame, has no clipboard API. */
  function copyBySelecting(): boolean {
    const area = Object.assign(document.createElement('textarea'), { value: text() });
    // Anywhere outside an open dialog is inert.
    (button.closest('dialog') ?? document.body).append(area);
    area.select();
    const copied = document.execCommand('copy');
    area.remove();
    button.focus();
    return copied;
  }
</script>

<button bind:this={button} type="button" class={className} onclick={copy}>
  <span class={{ covered: result }}>{label}</span>
  <span aria-live="polite">{result}</span>
</button>

<style>
  button {
    display: inline-grid;
  }

  span {
    grid-area: 1 / 1;
  }

  .covered {
    opacity: 0;
  }
</style>
