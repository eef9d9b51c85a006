<script lang="ts" module>
  export interface Bar {
    name: string;
    /** Drawn end to end: the first solid, the second hatched. */
    parts: [number] | [number, number];
    text: string;
    /** Still being counted, so it may yet be the longest. */
    isOpenEnded?: boolean;
  }
</script>

<script lang="ts">
  import { max, scaleLinear, sum } from 'd3';

  let { title, bars }: { title: string; bars: Bar[] } = $props();

  const width = $derived(scaleLinear([0, max(bars, (bar) => sum(bar.parts)) || 1], [0, 100]));
</script>

<table>
  <caption>{title}</caption>
  <tbody>
    {#each bars as { name, parts, text, isOpenEnded }}
      <tr>
        <th scope="row">{name}</th>
        <td class="bar">
          <div>
            {#each parts as part, order}
              {#if part > 0}
                <span class={{ hatched: order > 0 }} style:width="{width(part)}%">
                  <!-- A drawing, since a saved picture cannot copy a CSS gradient. -->
                  {#if order > 0}<svg aria-hidden="true">
                      <path d="M0 0H4000" transform="skewX(-45)" />
                    </svg>{/if}
                </span>
              {/if}
            {/each}
            {#if isOpenEnded}<i data-open-ended>?</i>{/if}
          </div>
        </td>
        <td>{text}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;

    white-space: nowrap;
  }

  caption {
    font-weight: 700;
    text-align: start;
  }

  th {
    font-weight: 400;
    text-align: start;
  }

  td {
    text-align: end;
  }

  .bar {
    width: 100%;
    padding-inline: var(--space-2);
  }

  div {
    display: flex;
    height: 0.9em;
  }

  span {
    min-width: 2px;
    background: var(--guess);
  }

  .hatched {
    position: relative;
    border: 1px solid var(--guess);
    background: var(--guess-fill);
  }

  /* The dashes of one thick, slanted line are the hatching. */
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke: var(--guess);
    stroke-dasharray: 3 5;
    stroke-width: 100;
  }

  i {
    flex: 1 0 1.5em;
    border: 1px dashed var(--edge);
    border-inline: 0;
    color: var(--muted);
    font-size: 0.85em;
    line-height: 0.95;
  }
</style>
