<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { theme } from '../../state/preferences.svelte.ts';
  import { paletteAt, type Palette, type Pen } from './paint-chart.ts';

  interface Props {
    width: number;
    height: number;
    /** It is called again whenever the state that it reads changes. */
    paint: (pen: Pen, palette: Palette) => void;
  }

  let { width, height, paint }: Props = $props();

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const scale = Math.min(2, devicePixelRatio);
  let canvas: HTMLCanvasElement;
  let palette = $state.raw<Palette>();

  function repaint(palette: Palette): void {
    const pen = canvas.getContext('2d')!;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.clearRect(0, 0, width, height);
    paint(pen, palette);
  }

  $effect(() => {
    void [theme.value, prefersDark.current];
    palette = paletteAt(canvas);
    // A saved picture is light in any theme, and asks for its colours this way.
    const listener = (): void => repaint(paletteAt(canvas));
    canvas.addEventListener('repaint', listener);
    return () => canvas.removeEventListener('repaint', listener);
  });

  $effect(() => void (palette && repaint(palette)));
</script>

<canvas bind:this={canvas} width={width * scale} height={height * scale} style:width="{width}px"
></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
  }
</style>
