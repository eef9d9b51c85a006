import { bisectRight } from 'd3';
import type { CallTree, Variable } from '../record/call-tree.ts';
import { NONE } from '../record/columns.ts';
import type { Datum } from '../record/datum.ts';

/** A variable at one moment. `size` counts all its entries, though the value may be cut short. */
export interface State {
  value: Datum;
  size: number;
}

/** All the versions of one variable. They are numbered from 0. */
export class History {
  readonly name: string;
  readonly versions: Variable['versions'];
  private readonly tree: CallTree;
  private readonly number: number;

  constructor(tree: CallTree, number: number) {
    this.tree = tree;
    this.number = number;
    this.name = tree.variables[number].name;
    this.versions = tree.variables[number].versions;
  }

  get length(): number {
    return this.versions.step.length;
  }

  /** `NONE` before it is first seen. */
  versionAt(step: number): number {
    return bisectRight(this.versions.step, step) - 1;
  }

  state(version: number): State | undefined {
    const { value, size } = this.versions;
    if (version < 0) return undefined;
    return { value: JSON.parse(this.tree.values[value[version]]), size: size[version] };
  }

  at(step: number): State | undefined {
    return this.state(this.versionAt(step));
  }

  /** The entry that a list which is cut short has gained. */
  addedIn(version: number): Datum | undefined {
    const added = this.versions.added[version];
    return added === NONE ? undefined : JSON.parse(this.tree.values[added]);
  }

  isSame(version: number, other: number): boolean {
    const { value, size } = this.versions;
    return value[version] === value[other] && size[version] === size[other];
  }

  /** Whether a line made it, as a step of its own. The others were only seen at a call or a return. */
  isStep(version: number): boolean {
    const { step } = this.versions;
    return (
      this.tree.steps.kind[step[version] - 1] === this.number && step[version + 1] !== step[version]
    );
  }
}
