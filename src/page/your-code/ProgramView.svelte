<script lang="ts">
  import type { App } from '../app.svelte.ts';
  import type { Hand } from '../hand/hand.svelte.ts';
  import type { Workbench } from './workbench.svelte.ts';
  import type { Figure } from '../shell/figure.ts';
  import { lineAt } from './figure.ts';
  import Explanation from '../common/Explanation.svelte';
  import Panel from '../panel/Panel.svelte';
  import BoardAndColumn from '../shell/BoardAndColumn.svelte';
  import RunBoard from '../shell/RunBoard.svelte';
  import DiagnosisCard from './DiagnosisCard.svelte';
  import EditorTab from './EditorTab.svelte';
  import OutputTab from './OutputTab.svelte';
  import ProgramStackTab from './ProgramStackTab.svelte';

  interface Props {
    app: App;
    hand: Hand;
    workbench: Workbench;
    figure: Figure;
    isHurried: boolean;
    onlog: (text: string) => void;
  }

  let { app, hand, workbench, figure, isHurried, onlog }: Props = $props();

  const { run, report, player } = $derived(app);
  const tone = $derived(isHurried ? 'plain' : figure.sentence.tone);
  let pointed = $derived<number | null>((void app.frame, null));

  $effect(() => {
    void run;
    return () => workbench.abandon();
  });
</script>

<BoardAndColumn class={['shared', 'program', { aside: app.settings.stage === 'panel' }]}>
  <RunBoard {app} {hand} scene={figure.scenes[0]} {isHurried} {pointed} />
  <div class="stack">
    <Explanation sentence={figure.sentence} isSilent={player.direction !== 0} />
    <DiagnosisCard {app} {workbench} />
    <Panel {app} {isHurried} {tone} onpoint={(cell) => (pointed = cell)}>
      {#snippet own(tab, { step })}
        {#if tab === 'code'}
          {const line = $derived(
            report && workbench.isCurrent && !isHurried ? lineAt(report, step) : null,
          )}
          <EditorTab {workbench} {report} {line} {tone} {onlog} />
        {:else if tab === 'stack'}
          <ProgramStackTab {report} {step} onseek={(step) => player.seek(step)} />
        {:else}
          <OutputTab {report} {step} />
        {/if}
      {/snippet}
    </Panel>
  </div>
</BoardAndColumn>
