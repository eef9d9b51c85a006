// The page's table of the kinds of run: the words and the components of each.
import type { Component } from 'svelte';
import type { Run, RunOf } from '../../player/run.ts';
import type { Definition } from '../core/definition.ts';
import type { PartProps, TabProps } from '../core/part-props.ts';
import type { Tab } from '../core/settings.ts';
import HandCard from '../features/hand/HandCard.svelte';
import { defineHandRun } from '../features/hand/kind.ts';
import TemplateTab from '../features/problems/TemplateTab.svelte';
import { defineSearch } from '../features/solve/kind.ts';
import SolverCard from '../features/solve/SolverCard.svelte';
import StrategiesTab from '../features/solve/StrategiesTab.svelte';
import { defineValidator } from '../features/validate/kind.ts';
import StructureTab from '../features/validate/StructureTab.svelte';
import ValidatorCard from '../features/validate/ValidatorCard.svelte';
import DiagnosisCard from '../features/your-code/DiagnosisCard.svelte';
import EditorTab from '../features/your-code/EditorTab.svelte';
import { defineProgramRun } from '../features/your-code/kind.ts';
import OutputTab from '../features/your-code/OutputTab.svelte';
import ProgramStackTab from '../features/your-code/ProgramStackTab.svelte';
import { defineRecursionRun } from '../features/your-code/recursion/kind.ts';
import WholeSearchTab from '../panel/chart/WholeSearchTab.svelte';
import CodeTab from '../panel/code/CodeTab.svelte';
import CostTab from '../panel/cost/CostTab.svelte';
import StackTab from '../panel/StackTab.svelte';
import TreeTab from '../panel/tree/TreeTab.svelte';

interface Kind<R extends Run> {
  define(run: R): Definition;
  /** Between the sentence and the panel. */
  Card: Component<PartProps<R>>;
  tabs: Partial<Record<Tab, Component<TabProps<R>>>>;
}

const CHARTS = { tree: TreeTab, whole: WholeSearchTab };
const PROGRAM_TABS = { code: EditorTab, stack: ProgramStackTab, output: OutputTab };
const SEARCH_TABS = {
  ...CHARTS,
  code: CodeTab,
  stack: StackTab,
  cost: CostTab,
  strategies: StrategiesTab,
  template: TemplateTab,
};

export const KINDS: { [K in Run['kind']]: Kind<RunOf<K>> } = {
  search: { define: defineSearch, Card: SolverCard, tabs: SEARCH_TABS },
  hand: { define: defineHandRun, Card: HandCard, tabs: SEARCH_TABS },
  validator: {
    define: defineValidator,
    Card: ValidatorCard,
    tabs: { structure: StructureTab, code: CodeTab },
  },
  program: {
    define: defineProgramRun,
    Card: DiagnosisCard,
    tabs: { ...CHARTS, ...PROGRAM_TABS },
  },
  recursion: { define: defineRecursionRun, Card: DiagnosisCard, tabs: PROGRAM_TABS },
};

export function kindOf(run: Run): Kind<Run> {
  return KINDS[run.kind] as Kind<Run>;
}
