// One file of a program, and what the edits need to know about its names and its constants.
import { DIALECTS, type Dialect, type EditedLanguage } from './dialects.ts';
import {
  around,
  callOf,
  functionAround,
  isStatement,
  operatorOf,
  within,
  type Node,
} from './syntax.ts';

/** A longer list of constants is data, such as a puzzle, and is never edited. */
const LONGEST_EDITED_LIST = 8;
const LONGEST_EDITED_STRING = 20;
const PRINTS = /^(print|console\.\w+|System\.out\.\w+|process\.stdout\.write) *\(/;
const COLLECTS = /^(new |[[{]|(set|list|dict|Array)\b)/;

/** A name is only changed for another of the same role. */
export type Role = 'function' | 'container' | 'value';

export interface OwnFunction {
  name: string;
  parameters: string[];
  node: Node;
}

export class Source {
  readonly text: string;
  readonly dialect: Dialect;
  /** All that may be edited. */
  readonly nodes: Node[];
  readonly functions: OwnFunction[];
  /** The commonest come first. */
  readonly numbers: string[];
  readonly strings: string[];
  private readonly definitions: Node[];
  private readonly containers: Set<string>;

  /** `given` are strings that the program is seen to be given, and so may need to name. */
  constructor(root: Node, text: string, language: EditedLanguage, given: string[]) {
    this.text = text;
    this.dialect = DIALECTS[language];
    this.nodes = editableIn(root);
    this.functions = this.nodes.filter(({ kind }) => kind === 'function').flatMap(ownFunctionOf);
    this.numbers = this.commonest('number');
    const quoted = given.map((text) => `'${text}'`);
    const own = this.commonest('string');
    this.strings = [...own, ...quoted.filter((text) => !own.includes(text.replaceAll("'", '"')))];
    this.definitions = within(root).filter((node) => isDefinition(node, language));
    this.containers = new Set(
      within(root)
        .filter(isUsedAsContainer)
        .map(({ text }) => text),
    );
  }

  roleOf(name: string): Role {
    if (this.functionNamed(name)) return 'function';
    return this.containers.has(name) ? 'container' : 'value';
  }

  functionNamed(name: string): OwnFunction | undefined {
    return this.functions.find((own) => own.name === name.replace(/^(self|this)\./, ''));
  }

  isDefined(name: string): boolean {
    return this.definitions.some(({ text }) => text === name);
  }

  /** The variables that have a value where this node stands, the latest first. */
  namesAt(node: Node, role: Role): string[] {
    const holders = around(node);
    const visible = this.definitions.filter((definition) => {
      const scope = scopeOf(definition);
      const isLocal = functionAround(definition) === functionAround(node);
      const isLater = isLocal && definition.from > node.from && !/Comprehension/.test(scope.type);
      return /^(self|this)\./.test(definition.text) || (holders.includes(scope) && !isLater);
    });
    const names = visible.map(({ text }) => text).filter((name) => !/^(self|_|args)$/.test(name));
    return [...new Set(names.reverse())].filter((name) => this.roleOf(name) === role);
  }

  lineOf(position: number): number {
    return this.text.slice(0, position).split('\n').length;
  }

  private commonest(kind: Node['kind']): string[] {
    const texts = this.nodes.filter((node) => node.kind === kind).map(({ text }) => text);
    const times = (text: string): number => texts.filter((other) => other === text).length;
    return [...new Set(texts)].sort((a, b) => times(b) - times(a));
  }
}

function editableIn(node: Node): Node[] {
  const isPrint = isStatement(node) && PRINTS.test(node.text);
  const isProse = node.kind === 'string' && node.text.length > LONGEST_EDITED_STRING;
  return isPrint || isProse || isData(node) ? [] : [node, ...node.parts.flatMap(editableIn)];
}

function isData(node: Node): boolean {
  if (node.kind !== 'list') return false;
  const leaves = within(node).filter(({ parts }) => parts.length === 0);
  return leaves.length > LONGEST_EDITED_LIST && leaves.every(({ kind }) => kind !== 'name');
}

/** A function that has no name of its own goes by that of the variable which it is given to. */
function ownFunctionOf(node: Node): OwnFunction[] {
  const list = node.parts.find(({ kind }) => kind === 'parameters');
  const siblings = node.parent!.parts;
  const isGiven = ['declaration', 'assignment'].includes(node.parent!.kind);
  const name =
    node.parts[0] !== list ? node.parts[0] : isGiven && siblings[siblings.indexOf(node) - 1];
  if (!name || !list) return [];
  const parameters = list.parts.filter(({ kind }) => kind === 'name' || kind === 'definition');
  const names = parameters.map(({ text }) => text).filter((name) => name !== 'self');
  return [{ name: name.text, parameters: names, node }];
}

/** Python has no declarations, so there a name is defined wherever it is given a value. */
function isDefinition(node: Node, language: EditedLanguage): boolean {
  if (node.kind === 'definition') return node.parent!.kind !== 'class';
  if (node.kind !== 'name' || (language !== 'python' && !node.text.startsWith('this.')))
    return false;
  const holder = around(node).find(({ kind }) => kind !== 'list')!;
  const after = holder.text.slice(node.to - holder.from);
  const before = holder.text.slice(0, node.from - holder.from);
  if (holder.kind === 'assignment')
    return /^[^=]*=/.test(after) && !/[-+|]$/.test(after.split('=')[0]);
  return holder.kind === 'parameters' || /\bfor[\s\w,(]*$/.test(before.split(/\bin\b/).at(-1)!);
}

function scopeOf(definition: Node): Node {
  const isDeclared = definition.kind === 'definition';
  const isScope = ({ kind, type, parent }: Node): boolean =>
    kind === 'function' ||
    /Comprehension|ClassBody/.test(type) ||
    parent === null ||
    (isDeclared && (kind === 'block' || kind === 'loop'));
  return around(definition).find(isScope)!;
}

function isUsedAsContainer(node: Node): boolean {
  const { parent, kind } = node;
  if (!parent || (kind !== 'name' && kind !== 'definition')) return false;
  const [first] = parent.parts;
  const next = parent.parts[parent.parts.indexOf(node) + 1];
  if (['assignment', 'declaration'].includes(parent.kind)) return COLLECTS.test(next?.text ?? '');
  if (parent.kind === 'binary') return node !== first && /\bin$/.test(operatorOf(parent));
  if (parent.kind === 'arguments') return /^len\(/.test(parent.parent!.text);
  const isReceiver = parent.kind === 'member' || callOf(parent)?.receiver === node;
  return node === first && (parent.kind === 'index' || isReceiver);
}
