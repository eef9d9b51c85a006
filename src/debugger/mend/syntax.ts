// One kind of syntax tree for all four languages, made from Lezer's.
import type { SyntaxNode, Tree } from '@lezer/common';
import type { EditedLanguage } from './dialects.ts';

/** What each grammar calls its nodes. */
const TYPES = {
  name: 'VariableName Identifier',
  definition: 'VariableDefinition Definition PropertyDefinition',
  property: 'PropertyName MethodName',
  number: 'Number IntegerLiteral',
  string: 'String StringLiteral CharacterLiteral',
  truth: 'Boolean BooleanLiteral',
  nothing: 'None null',
  binary: 'BinaryExpression',
  unary: 'UnaryExpression',
  step: 'PostfixExpression UpdateExpression',
  choice: 'ConditionalExpression TernaryExpression',
  group: 'ParenthesizedExpression',
  list: 'ArrayExpression TupleExpression SetExpression ArrayInitializer ArrayPattern',
  index: 'ArrayAccess',
  member: 'MemberExpression FieldAccess',
  call: 'CallExpression MethodInvocation NewExpression ObjectCreationExpression',
  arguments: 'ArgList ArgumentList',
  assignment: 'AssignmentExpression AssignStatement UpdateStatement VariableDeclarator',
  declaration: 'VariableDeclaration LocalVariableDeclaration FieldDeclaration PropertyDeclaration',
  function:
    'FunctionDefinition FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration ConstructorDeclaration LambdaExpression',
  parameters: 'ParamList FormalParameters',
  class: 'ClassDefinition ClassDeclaration',
  block: 'Script Program Body Block ConstructorBody',
  if: 'IfStatement',
  loop: 'ForStatement EnhancedForStatement WhileStatement DoStatement',
  return: 'ReturnStatement',
  jump: 'BreakStatement ContinueStatement PassStatement',
};

export type NodeKind = keyof typeof TYPES | 'other';

const KINDS = new Map(
  Object.entries(TYPES).flatMap(([kind, types]) =>
    types.split(' ').map((type) => [type, kind as NodeKind]),
  ),
);

/** Signs, keywords, types and comments. An operator is read from the text between two parts. */
const LEFT_OUT = /^(?!null$|this$)[^A-Z]|Op$|Type|Comment|^(Import|Package|Modifiers|Decorator)/;
const SIGNS = ['Equals', 'Arrow', 'Star', 'Spread'];
/** Their parts are given to their parents. */
const UNWRAPPED = ['Subscript', 'StatementGroup', 'FormalParameter'];
const CLASS_AROUND = ['class Solution {', '\n}'];

export interface Node {
  kind: NodeKind;
  /** The grammar's own name for it. */
  type: string;
  from: number;
  to: number;
  text: string;
  parts: Node[];
  parent: Node | null;
}

export async function parse(text: string, language: EditedLanguage): Promise<Node> {
  const parser = (await import('./grammars.ts')).PARSERS[language];
  const plain = parser.parse(text);
  // Methods may stand in no class.
  const inClass = errorsIn(plain) > 0 ? parser.parse(CLASS_AROUND.join(text)) : plain;
  return errorsIn(inClass) < errorsIn(plain)
    ? nodeOf(inClass.topNode, text, CLASS_AROUND[0].length)
    : nodeOf(plain.topNode, text, 0);
}

function errorsIn(tree: Tree): number {
  let errors = 0;
  tree.iterate({
    enter({ type }) {
      if (type.isError) errors++;
    },
  });
  return errors;
}

function nodeOf(original: SyntaxNode, text: string, shift: number): Node {
  const parts = childrenOf(original).map((child) => nodeOf(child, text, shift));
  const from = Math.max(0, original.from - shift);
  // A block of Python's takes in the blank lines and comments that follow it.
  const endsWithBlock = original.name === 'Body' || parts.at(-1)?.type === 'Body';
  const to = endsWithBlock && parts.length > 0 ? parts.at(-1)!.to : original.to - shift;
  const kind = KINDS.get(original.name) ?? 'other';
  return refined(joined({ kind, type: original.name, from, to }, parts, text), text);
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (UNWRAPPED.includes(child.name)) children.push(...childrenOf(child));
    else if (!LEFT_OUT.test(child.name) && !SIGNS.includes(child.name)) children.push(child);
  return children;
}

type Place = Pick<Node, 'kind' | 'type' | 'from' | 'to'>;

function joined({ kind, type, from, to }: Place, parts: Node[], text: string): Node {
  const node = { kind, type, from, to, text: text.slice(from, to), parts, parent: null };
  for (const part of parts) part.parent = node;
  return node;
}

/** Where the grammars differ from each other, or from their languages. */
function refined(node: Node, text: string): Node {
  const { kind, parts } = node;
  if (kind === 'member' && node.text.endsWith(']')) node.kind = 'index';
  else if (kind === 'member' && /^(self|this)\.\w+$/.test(node.text)) node.kind = 'name';
  else if (kind === 'member') parts.at(-1)!.kind = 'property';
  if (['name', 'property', 'string'].includes(node.kind)) node.parts = [];

  // Lezer reads `not a and b` as `not (a and b)`.
  const [operand] = parts;
  const isMisread = kind === 'unary' && operand?.kind === 'binary' && isLogic(operand);
  if (!isMisread) return node;
  const [left, right] = operand.parts;
  const negated = refined(joined({ ...node, to: left.to }, [left], text), text);
  return joined({ ...operand, from: node.from }, [negated, right], text);
}

/** The node and all that is in it, in the order of the text. */
export function within(node: Node): Node[] {
  return [node, ...node.parts.flatMap(within)];
}

/** The nodes that hold it, the nearest first. */
export function around({ parent }: Node): Node[] {
  return parent ? [parent, ...around(parent)] : [];
}

export function functionAround(node: Node): Node | undefined {
  return around(node).find(({ kind }) => kind === 'function');
}

export function isStatement({ parent, type }: Node): boolean {
  const isBody = parent?.kind === 'if' || parent?.kind === 'loop';
  return parent?.kind === 'block' || (isBody && type.endsWith('Statement'));
}

export function statementAround(node: Node): Node {
  return [node, ...around(node)].find(isStatement) ?? node;
}

/** The call or the assignment that a statement consists of, or else the statement. */
export function contentOf(statement: Node): Node {
  return statement.type === 'ExpressionStatement' ? (statement.parts[0] ?? statement) : statement;
}

/** What stands before its last part. It is empty for a node of fewer than two. */
export function operatorOf({ parts, text, from }: Node): string {
  const [left, right] = parts.slice(-2);
  return right ? text.slice(left.to - from, right.from - from).trim() : '';
}

export function isLogic(node: Node): boolean {
  return node.kind === 'binary' && /^(and|or|&&|\|\|)$/.test(operatorOf(node));
}

export interface Call {
  /** For a method of some other object. */
  receiver?: Node;
  name: Node;
  args: Node[];
}

export function callOf({ kind, parts }: Node): Call | null {
  if (kind !== 'call' || parts.length < 2) return null;
  const head =
    parts[0].kind === 'member' && parts.length === 2 ? parts[0].parts : parts.slice(0, -1);
  const receiver = head.length > 1 && head[0].text !== 'this' ? head[0] : undefined;
  return { receiver, name: head.at(-1)!, args: parts.at(-1)!.parts };
}

/** Its text, with other texts in the place of some of the nodes in it. */
export function textWith(node: Node, ...changes: [inner: Node, text: string][]): string {
  return changes
    .toSorted(([a], [b]) => b.from - a.from)
    .reduce(
      (whole, [{ from, to }, text]) =>
        whole.slice(0, from - node.from) + text + whole.slice(to - node.from),
      node.text,
    );
}
