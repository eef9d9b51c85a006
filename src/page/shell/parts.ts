// The components of each kind of run. They use `App`, so they cannot be in `kinds.ts`, which it uses.
import type { Component } from 'svelte';
import type { Run, RunOf } from '../../player/run.ts';
import type { Tab } from '../address/settings.ts';
import HandBar from '../hand/HandBar.svelte';
import HandCard from '../hand/HandCard.svelte';
import MistakeBar from '../mistakes/MistakeBar.svelte';
import WholeSearchTab from '../panel/chart/WholeSearchTab.svelte';
import CodeTab from '../panel/code/CodeTab.svelte';
import CostTab from '../panel/cost/CostTab.svelte';
import StackTab from '../panel/StackTab.svelte';
import StrategiesTab from '../panel/strategies/StrategiesTab.svelte';
import TreeTab from '../panel/tree/TreeTab.svelte';
import SearchCards from '../problems/SearchCards.svelte';
import StartBar from '../problems/StartBar.svelte';
import TemplateTab from '../problems/TemplateTab.svelte';
import SolverCard from '../solve/SolverCard.svelte';
import Welcome from '../solve/Welcome.svelte';
import StructureTab from '../validate/StructureTab.svelte';
import ValidatorCard from '../validate/ValidatorCard.svelte';
import DiagnosisCard from '../your-code/DiagnosisCard.svelte';
import EditorTab from '../your-code/EditorTab.svelte';
import OutputTab from '../your-code/OutputTab.svelte';
import ProgramStackTab from '../your-code/ProgramStackTab.svelte';
import type { PartProps, TabProps } from './part-props.ts';

interface Parts<R extends Run> {
  /** Above the sentence. */
  Bar?: Component<PartProps<R>>;
  /** Between the sentence and the panel. */
  cards: Component<PartProps<R>>[];
  tabs: Partial<Record<Tab, Component<TabProps<R>>>>;
}

const CHARTS = { tree: TreeTab, whole: WholeSearchTab };
const SEARCH_TABS = {
  ...CHARTS,
  code: CodeTab,
  stack: StackTab,
  cost: CostTab,
  strategies: StrategiesTab,
  template: TemplateTab,
};

const PARTS: { [K in Run['kind']]: Parts<RunOf<K>> } = {
  solver: { cards: [Welcome, SolverCard], tabs: SEARCH_TABS },
  recorded: { Bar: StartBar, cards: [SearchCards], tabs: SEARCH_TABS },
  broken: { Bar: MistakeBar, cards: [SearchCards], tabs: SEARCH_TABS },
  hand: { Bar: HandBar, cards: [HandCard], tabs: SEARCH_TABS },
  validator: { cards: [ValidatorCard], tabs: { structure: StructureTab, code: CodeTab } },
  program: {
    cards: [DiagnosisCard],
    tabs: { ...CHARTS, code: EditorTab, stack: ProgramStackTab, output: OutputTab },
  },
};

export function partsOf(run: Run): Parts<Run> {
  return PARTS[run.kind] as Parts<Run>;
}
