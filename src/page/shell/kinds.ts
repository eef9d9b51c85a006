// The page's table of the kinds of run: the words and the components of each.
import type { Component } from 'svelte';
import type { Run, RunOf } from '../../player/run.ts';
import { lazy } from '../common/lazy.svelte.ts';
import type { Definition } from '../core/definition.ts';
import type { PartProps, TabProps } from '../core/part-props.ts';
import type { Tab } from '../core/settings.ts';
import { defineHandRun } from '../features/hand/kind.ts';
import { defineSearch } from '../features/solve/kind.ts';
import SolverCard from '../features/solve/SolverCard.svelte';
import { defineValidator } from '../features/validate/kind.ts';
import { defineProgramRun } from '../features/your-code/kind.ts';
import { defineRecursionRun } from '../features/your-code/recursion/kind.ts';

const HandCard = lazy(() => import('../features/hand/HandCard.svelte'));
const TemplateTab = lazy(() => import('../features/problems/TemplateTab.svelte'));
const StrategiesTab = lazy(() => import('../features/solve/StrategiesTab.svelte'));
const StructureTab = lazy(() => import('../features/validate/StructureTab.svelte'));
const ValidatorCard = lazy(() => import('../features/validate/ValidatorCard.svelte'));
const DiagnosisCard = lazy(() => import('../features/your-code/DiagnosisCard.svelte'));
const EditorTab = lazy(() => import('../features/your-code/EditorTab.svelte'));
const OutputTab = lazy(() => import('../features/your-code/OutputTab.svelte'));
const ProgramStackTab = lazy(() => import('../features/your-code/ProgramStackTab.svelte'));
const WholeSearchTab = lazy(() => import('../panel/chart/WholeSearchTab.svelte'));
const CodeTab = lazy(() => import('../panel/code/CodeTab.svelte'));
const CostTab = lazy(() => import('../panel/cost/CostTab.svelte'));
const StackTab = lazy(() => import('../panel/StackTab.svelte'));
const TreeTab = lazy(() => import('../panel/tree/TreeTab.svelte'));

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
