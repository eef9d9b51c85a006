// Which variables outside a function its calls can reach, by itself or through its helpers.
import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { isFunction, nameOf, namesIn, targetOf } from './syntax.ts';

interface Scope {
  name?: string;
  parameters: string[];
  declared: Set<string>;
  /** With those in its callbacks. */
  used: Set<string>;
  /** The names after its dots, of which some are methods of the program's. */
  members: Set<string>;
}

export class Reach {
  private readonly scopes = new Map<AnyNode | FunctionNode, Scope>();
  private readonly assigned = new Set<string>();
  private readonly top: Scope;

  constructor(tree: Program) {
    this.top = this.scopeOf(tree);
    fullAncestor(tree, (node, _, path) => this.note(node, path as AnyNode[]));
  }

  isLocal(name: string, owner: FunctionNode): boolean {
    return this.scopeOf(owner).declared.has(name);
  }

  /** `around` are the functions that it lies in. */
  of(node: FunctionNode, around: FunctionNode[]): string[] {
    const own = this.scopeOf(node);
    const all = [...this.scopes.values()];
    const callers = new Set([own]);
    // A set's loop also visits what is added to it meanwhile.
    for (const { used, members } of callers)
      for (const helper of all)
        if (helper.name && (used.has(helper.name) || members.has(helper.name))) callers.add(helper);

    const visible = [this.top, ...around.map((outer) => this.scopeOf(outer))];
    const isVariable = (name: string): boolean =>
      name === 'this' ||
      visible.some((scope) => holds(scope, name)) ||
      (this.assigned.has(name) && !all.some((scope) => holds(scope, name)));
    const free = [...callers].flatMap((scope) => [...scope.used].filter((at) => !holds(scope, at)));
    return [...new Set(free)].filter(
      (name) => isVariable(name) && !holds(own, name) && all.every((each) => each.name !== name),
    );
  }

  private note(node: AnyNode, ancestors: AnyNode[]): void {
    if (isFunction(node)) {
      this.scopeOf(node).name = nameOf(node, ancestors.at(-2));
      this.scopeOf(node).parameters = node.params.flatMap(namesIn);
      return;
    }
    const owner = ancestors.findLast(isFunction);
    const scope = owner ? this.scopeOf(owner) : this.top;
    if (node.type === 'VariableDeclarator')
      for (const name of namesIn(node.id)) scope.declared.add(name);

    const target = targetOf(node);
    if (target?.type === 'Identifier') this.assigned.add(target.name);
    const named = ancestors.findLast(
      (each, at) => isFunction(each) && nameOf(each, ancestors[at - 1]),
    );
    const { used, members } = named ? this.scopeOf(named) : scope;
    for (const part of [node, target]) if (part?.type === 'Identifier') used.add(part.name);
    if (node.type === 'ThisExpression') used.add('this');
    if (node.type === 'MemberExpression' && node.property.type === 'Identifier')
      members.add(node.property.name);
  }

  private scopeOf(node: AnyNode | FunctionNode): Scope {
    const empty = {
      parameters: [],
      declared: new Set(''),
      used: new Set(''),
      members: new Set(''),
    };
    if (!this.scopes.has(node)) this.scopes.set(node, empty);
    return this.scopes.get(node)!;
  }
}

function holds({ parameters, declared }: Scope, name: string): boolean {
  return declared.has(name) || parameters.includes(name);
}
