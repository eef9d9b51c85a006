<script lang="ts">
  import type { Recording } from '../../../../debugger/record/recording.ts';
  import type { ProgramLanguage } from '../../../../debugger/languages.ts';
  import { searchOf, type Outcome } from '../../../../debugger/recursion/search.ts';
  import { StepWords } from '../../../../debugger/words/steps.ts';
  import { number } from '../../../../search/words.ts';
  import { keyed } from '../../../common/keyed.ts';
  import { roving } from '../../../common/roving.ts';
  import type { Room } from '../../../core/scene.ts';
  import { edgeBetween } from '../../../panel/tree/drawing.ts';
  import CallNode from './CallNode.svelte';
  import { foldedLayout } from './folded-layout.ts';
  import { labelOf, type Label } from './labels.ts';
  import type { PlacedCall } from './nodes.ts';
  import { wholeLayout } from './whole-layout.ts';

  interface Props {
    recording: Recording;
    language: ProgramLanguage;
    step: number;
    marksRepeats: boolean;
    /** Whether this step is where the current call goes wrong. */
    isAtFault: boolean;
    room: Room;
    onseek?: (step: number) => void;
  }

  let { recording, language, step, marksRepeats, isAtFault, room, onseek }: Props = $props();

  const OUTCOMES: Record<Outcome, { tone: string; words: string }> = {
    open: { tone: 'guess', words: 'open' },
    found: { tone: 'solved', words: 'led to an answer' },
    failed: { tone: 'undo', words: 'led nowhere' },
    plain: { tone: 'pass', words: 'ended' },
  };

  const search = $derived(searchOf(recording.tree!));
  const { calls } = $derived(search.tree);
  const words = $derived(new StepWords(recording, language));
  const label = (call: number): Label => labelOf(search, call, language);
  const { width, height, fontSize: roomSize } = $derived(room);
  const whole = $derived(wholeLayout(search, label, { width, height, fontSize: roomSize }));
  const { nodes, folds, fontSize, rowHeight, isFolded } = $derived(
    whole ?? foldedLayout(search, label, room, step),
  );
  const placed = $derived(new Map(nodes.map((node) => [node.call, node])));
  const current = $derived(search.callAt(step));
  const begun = $derived(search.callsBy(step));
  const made = $derived(nodes.filter(({ call }) => call < begun));
  const callers = $derived(new Set(nodes.map(({ call }) => calls.caller[call])));
  const tabStop = $derived(placed.has(current) ? current : nodes[0]?.call);

  function isRepeat(call: number): boolean {
    return marksRepeats && search.firstAlikeOf(call) < call;
  }

  function toneOf(call: number): string {
    if (isAtFault && call === current) return 'fail';
    return isRepeat(call) ? 'own' : OUTCOMES[search.outcomeOf(call, step)].tone;
  }

  /** Colour is never the only sign. */
  function noteOf({ call, width, height }: PlacedCall): string {
    const below = search.callsBelow(call);
    if (callers.has(call) || rowHeight < height + 1.2 * fontSize) return '';
    if (isAtFault && call === current) return '';
    const outcome = search.outcomeOf(call, step);
    const sign = { open: '', found: '✓', failed: '✕', plain: '' }[outcome];
    if (isFolded && below > 0 && outcome !== 'open') return `${sign} ${number(below)} below`;
    if (isRepeat(call)) return 'again';
    if (!sign || width < 4 * fontSize) return sign;
    return `${sign} ${outcome === 'found' ? 'found' : 'dead end'}`;
  }

  function nameOf(call: number): string {
    const { result } = placed.get(call)!.label;
    const ending = search.hasEnded(call, step) ? ` ${result}` : '';
    const outcome = OUTCOMES[search.outcomeOf(call, step)].words;
    return `${words.call(call)}${ending}, ${outcome}${isRepeat(call) ? ', a repeat' : ''}`;
  }
</script>

<g font-size={fontSize}>
  <g aria-hidden="true">
    {#each nodes as { call, x, y, height, label, detail }}
      {const caller = $derived(placed.get(calls.caller[call]))}
      {const isFuture = $derived(call >= begun)}
      <g class={isFuture ? 'future' : toneOf(call)}>
        {#if caller}
          {const from = $derived({
            x: caller.x,
            y: caller.y + (caller.call < begun ? caller.height / 2 : 0),
          })}
          {const to = $derived({ x, y: isFuture ? y : y - height / 2 })}
          <path
            class={{ open: !isFuture && !search.hasEnded(call, step) }}
            d={edgeBetween(from, to)}
          />
          {#if !isFuture && detail === 'full' && to.y - from.y > 2.2 * fontSize}
            <text
              class="choice"
              x={x + 0.2 * (from.x - x)}
              y={(from.y + to.y) / 2 + 0.7 * fontSize}
            >
              {label.choice}
            </text>
          {/if}
        {/if}
        {#if isFuture}<circle cx={x} cy={y} r={fontSize / 4} />{/if}
      </g>
    {/each}
  </g>
  {#each folds as { x, y, text }}<text class="fold" {x} y={y + 0.35 * fontSize}>{text}</text>{/each}
  <g role="tree" aria-label="Calls" {@attach roving}>
    {#each keyed(made, ({ call }) => call) as [key, node] (key)}
      {const { call } = $derived(node)}
      <!-- svelte-ignore a11y_click_events_have_key_events (`roving` has the keys) -->
      <g
        role="treeitem"
        class={toneOf(call)}
        transform="translate({node.x} {node.y})"
        tabindex={onseek && (call === tabStop ? 0 : -1)}
        aria-level={calls.depth[call] + 1}
        aria-selected={call === current}
        onclick={() => onseek?.(calls.began[call])}
      >
        <title>{nameOf(call)}</title>
        <CallNode
          {node}
          {fontSize}
          isCurrent={call === current}
          hasEnded={search.hasEnded(call, step)}
          note={noteOf(node)}
        />
      </g>
    {/each}
  </g>
</g>

<style>
  g {
    text-anchor: middle;
  }

  path {
    fill: none;
    stroke: var(--tone);
    stroke-width: 1.25;
  }

  .open {
    stroke-width: 3;
  }

  .future path {
    stroke: var(--hairline);
    stroke-dasharray: 4 3;
  }

  circle {
    fill: var(--edge);
    fill-opacity: 0.6;
  }

  .choice {
    fill: var(--tone);
    font-weight: 600;
    stroke: var(--card);
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .fold {
    fill: var(--muted);
  }

  [role='treeitem'] {
    cursor: pointer;
  }
</style>
