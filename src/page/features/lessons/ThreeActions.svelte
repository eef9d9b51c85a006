<script lang="ts">
  import { edgeBetween } from '../../panel/tree/drawing.ts';

  type Node = [x: number, y: number, tone: string, text: string, parent?: number];

  const ROOT = { x: 80, y: 10 };
  /** One small search, at three moments. */
  const ACTIONS: { name: string; tone: string; text: string; nodes: Node[] }[] = [
    {
      name: 'Choose',
      tone: 'guess',
      text: 'Write a digit that breaks no rule.',
      nodes: [[48, 52, 'guess', '1']],
    },
    {
      name: 'Explore',
      tone: 'plain',
      text: 'Go on from there, until no digit fits.',
      nodes: [
        [48, 52, 'guess', '1'],
        [24, 102, 'guess', '2', 0],
        [24, 152, 'dead-end', '×', 1],
      ],
    },
    {
      name: 'Unchoose',
      tone: 'undo',
      text: 'Erase the last guess, and try the next.',
      nodes: [
        [48, 52, 'guess', '1'],
        [24, 102, 'undo', '2', 0],
        [24, 152, 'dead-end', '×', 1],
        [96, 102, 'guess', '6', 0],
      ],
    },
  ];
</script>

<ol class="card">
  {#each ACTIONS as { name, tone, text, nodes }}
    <li>
      <b class={tone}>{name}</b>
      <svg viewBox="-12 0 156 172" aria-hidden="true">
        {#each nodes as [x, y, tone, , parent]}
          {const from = parent === undefined ? ROOT : { x: nodes[parent][0], y: nodes[parent][1] }}
          <path class={tone} d={edgeBetween(from, { x, y: y - 12 })} />
        {/each}
        <circle class="root" cx={ROOT.x} cy={ROOT.y} r="6" />
        {#each nodes as [x, y, tone, text]}
          <g class={tone} transform="translate({x} {y})">
            <circle r="16" /><text dy="0.35em">{text}</text>
          </g>
        {/each}
      </svg>
      {text}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 1;
    grid-template: 100% / repeat(3, 1fr);
    min-height: 0;
    max-height: 24rem;
    padding-block: var(--space-3);
    text-align: center;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    align-items: center;
    padding-inline: var(--space-3);
  }

  li + li {
    border-left: 1px solid var(--hairline);
  }

  b {
    padding: 0.1em 0.8em;
    border-radius: 1em;
    background: var(--tone-fill);
    color: var(--tone);
    font-size: 1.125em;
  }

  svg {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    font-size: 19px;
    font-weight: 700;
    text-anchor: middle;
  }

  path,
  circle {
    fill: none;
    stroke: var(--tone);
    stroke-width: 1.5;
  }

  path.guess,
  .guess circle {
    stroke-width: 3;
  }

  circle {
    fill: var(--tone-fill);
  }

  text {
    fill: var(--tone);
  }

  .root {
    fill: var(--guess);
  }

  .dead-end {
    --tone: var(--undo);
    --tone-fill: var(--undo);
  }

  .dead-end text {
    fill: var(--card);
  }

  /* A phone's first screen is full without it. */
  @media (width < 52rem) or (height < 38rem) {
    ol {
      display: none;
    }
  }
</style>
