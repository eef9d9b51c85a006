// How each language spells what the edits need. In a template, `§` is the expression that is edited.
import type { Runnable } from '../languages.ts';

export type EditedLanguage = Runnable | 'java';

export interface Dialect {
  /** What ends a statement. */
  end: string;
  truths: [yes: string, no: string];
  /** The other languages' operators. */
  lacks: string[];
  not: string;
  logic: [and: string, or: string];
  isNothing: [holds: string, fails: string];
  /** Divides, and drops the remainder. `¤` is the divisor. */
  quotient: string;
  /** Whether `§` holds `¤`. */
  holds: string;
  /** `¤` is the statement that runs if `§` holds. */
  ifThen: string;
  /** Between a number and a digit's text, and from a fraction to a whole number. */
  conversions: string[];
  /** Of a list, to keep it or to compare it. */
  copies: string[];
  sorts: string[];
  /** Ways to empty a list in its place. */
  empties: string[];
  /** Ways to hand on what a call gives, besides `return`. */
  handingsOn: string[];
  /** For each method, the calls that undo it. `§` is the receiver, and `¤` the arguments. */
  undos: Record<string, string[]>;
  /** Library names that are taken for each other. */
  lookalikes: string[];
  /** Slips of this language alone: a pattern for the whole of a node's text, and its mend. */
  idioms: [RegExp, string][];
}

const PYTHON: Dialect = {
  end: '',
  truths: ['True', 'False'],
  lacks: ['===', '!=='],
  not: 'not §',
  logic: ['and', 'or'],
  isNothing: ['§ is None', '§ is not None'],
  quotient: '§ // ¤',
  holds: '¤ in §',
  ifThen: 'if §: ¤',
  conversions: ['str(§)', 'int(§)'],
  copies: ['§[:]', 'list(§)', '"".join(§)', '["".join(each) for each in §]', 'sorted(§)'],
  sorts: ['§.sort()'],
  empties: ['§.clear()', 'self.§ = []'],
  handingsOn: ['yield from §'],
  undos: {
    append: ['§.pop()'],
    add: ['§.remove(¤)'],
    remove: ['§.add(¤)', '§.append(¤)'],
    discard: ['§.add(¤)'],
    pop: ['§.append(¤)'],
  },
  lookalikes: ['append extend add', 'remove discard pop', 'any all', 'min max', 'set list tuple'],
  idioms: [
    [/^\[(.+)\] *\* *(\w+)$/, '[$1 for _ in range($2)]'],
    [/^range\((.+)\)$/, 'map(str, $&)'],
    [/^\{\}$/, 'set()'],
    [/^(.+) is (.+)$/, '$1 == $2'],
    [/^(\w+) *[-+|]?= .+$/, 'nonlocal $1; $&'],
    [/^(\w+) *[-+|]?= .+$/, 'global $1; $&'],
    [/^(\w+) = (.+)$/, '$1[:] = $2'],
    [/^\w+\(.*\)$/, 'self.$&'],
  ],
};

const JAVASCRIPT: Dialect = {
  end: ';',
  truths: ['true', 'false'],
  lacks: ['//'],
  not: '!§',
  logic: ['&&', '||'],
  isNothing: ['§ == null', '§ != null'],
  quotient: 'Math.floor(§ / ¤)',
  holds: '§.includes(¤)',
  ifThen: 'if (§) ¤',
  conversions: ['String(§)', 'Number(§)', 'Math.floor(§)'],
  copies: ['[...§]', "§.join('')", "§.map((each) => each.join(''))"],
  sorts: ['§.sort((a, b) => a - b);'],
  empties: ['§.clear();', '§.length = 0;'],
  handingsOn: ['yield* §', 'await §'],
  undos: {
    push: ['§.pop()'],
    unshift: ['§.shift()'],
    add: ['§.delete(¤)'],
    set: ['§.delete(¤)'],
    delete: ['§.add(¤)'],
    pop: ['§.push(¤)'],
  },
  lookalikes: [
    'push unshift add concat',
    'pop shift',
    'some every forEach',
    'has includes',
    'floor ceil round',
    'slice splice substring substr',
    'length size',
    'min max',
  ],
  idioms: [
    [/^(?:new )?Array\((\w+)\)\.fill\((.+)\)$/, 'Array.from({ length: $1 }, () => $2)'],
    [/^(.+\.sort)\(\)$/, '$1((a, b) => a - b)'],
    [/^(\((?:const|let|var) \w+) in (.+)$/, '$1 of $2'],
    [/^\((?:var )?(\w+ *=[^=].*;.*;.*)$/, '(let $1'],
    [/^(\w+ *= .+;)$/, 'let $1'],
    [/^(?:const|let|var) (\w+ *= .+)$/, '$1'],
    [/^const (.+)$/, 'let $1'],
    [/^\.\.\.(\w+)$/, '$1'],
    [/^(\[.*, )(\w+\])$/, '$1...$2'],
    [/^(\[)(\w+, .*\])$/, '$1...$2'],
    [/^(.+) in (\w+)$/, '$2.has($1)'],
    [/^(.+) in (\w+)$/, '$2.includes($1)'],
    [/^\w+\(.*\)$/, 'this.$&'],
  ],
};

const JAVA: Dialect = {
  end: ';',
  truths: ['true', 'false'],
  lacks: ['//', '===', '!=='],
  not: '!§',
  logic: ['&&', '||'],
  isNothing: ['§ == null', '§ != null'],
  quotient: '§ / ¤',
  holds: '§.contains(¤)',
  ifThen: 'if (§) ¤',
  conversions: ["(char) ('0' + §)", "(§ - '0')", "(§ - '1')"],
  copies: ['new java.util.ArrayList<>(§)', '§.clone()'],
  sorts: ['java.util.Arrays.sort(§);'],
  empties: ['§.clear();'],
  handingsOn: [],
  undos: {
    add: ['§.remove(§.size() - 1)', '§.remove(¤)'],
    addLast: ['§.removeLast()'],
    push: ['§.pop()'],
    append: ['§.deleteCharAt(§.length() - 1)'],
    put: ['§.remove(¤)'],
    remove: ['§.add(¤)'],
    deleteCharAt: ['§.append(¤)'],
  },
  lookalikes: ['add addAll contains', 'removeLast removeFirst', 'addLast addFirst', 'min max'],
  idioms: [
    [/^(.+) == (.+)$/, '$1.equals($2)'],
    [/^(.+) != (.+)$/, '!$1.equals($2)'],
    [/^(\w+)\.remove\(.+\)$/, '$1.remove($1.size() - 1)'],
    [/^(\w+)\.remove\((.+)\)$/, '$1.remove(Integer.valueOf($2))'],
    [/^((?:private |public )?)static ([^(=]+=.+)$/, '$1$2'],
    [/^[\w<>[\]]+ (\w+ *= .+)$/, '$1'],
  ],
};

export const DIALECTS: Record<EditedLanguage, Dialect> = {
  python: PYTHON,
  javascript: JAVASCRIPT,
  typescript: JAVASCRIPT,
  java: JAVA,
};

export function filled(template: string, first: string, second: string = ''): string {
  return template.replace(/[§¤]/g, (sign) => (sign === '§' ? first : second));
}
