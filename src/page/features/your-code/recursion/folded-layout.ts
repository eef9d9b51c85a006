import { NONE } from '../../../../debugger/record/columns.ts';
import type { Search } from '../../../../debugger/recursion/search.ts';
import { counted, number } from '../../../../search/words.ts';
import type { Room } from '../../../core/scene.ts';
import type { Label } from './labels.ts';
import { sizeOf, type CallLayout, type PlacedCall } from './nodes.ts';

/** In the size of the font. */
const ROW_HEIGHT = 4.7;
const TOP = 1.6;
const GAP = 0.7;
const FOLD_WIDTH = 3.5;

/**
 * The newest of the open calls stand in a column. To the left of each are the calls that its caller
 * made before it, as far as there is room.
 */
export function foldedLayout(
  search: Search,
  labelOf: (call: number) => Label,
  room: Room,
  step: number,
): CallLayout {
  const fontSize = 0.9 * room.fontSize;
  const rowHeight = ROW_HEIGHT * fontSize;
  const layout: CallLayout = { nodes: [], folds: [], fontSize, rowHeight, isFolded: true };
  if (search.callCount === 0) return layout;

  // Before the first call and after the last, none is running.
  const roots = search.childrenOf(NONE);
  const running = search.callAt(step);
  const current = running !== NONE ? running : step === 0 ? 0 : roots.at(-1)!;
  const rows = Math.max(2, Math.floor((room.height - TOP * fontSize) / rowHeight));
  // Spare rows go to the calls that it has just made. The latest to begin is always among those.
  const depth = Math.max(rows, search.tree.calls.depth[current] + 2);
  const path = search.pathTo(Math.max(0, search.callsBy(step) - 1)).slice(0, depth);
  const above = Math.max(0, path.length - rows);
  const column = 0.68 * room.width;
  if (above > 0)
    layout.folds.push({ x: column, y: fontSize, text: `${counted(above, 'call')} above` });

  function nodeOf(call: number, y: number): PlacedCall {
    const label = labelOf(call);
    return { call, label, detail: 'full', x: column, y, ...sizeOf(label, 'full', fontSize) };
  }

  for (const [row, call] of path.slice(above).entries()) {
    const y = (TOP + 1.6) * fontSize + row * rowHeight;
    const siblings = search.childrenOf(search.tree.calls.caller[call]);
    const own = nodeOf(call, y);
    layout.nodes.push(own);
    let edge = column - own.width / 2;
    for (let order = search.orderOf(call) - 1; order >= 0; order--) {
      const node = nodeOf(siblings[order], y);
      const width = Math.max(node.width, 7 * fontSize) + GAP * fontSize;
      if (edge - width < (order > 0 ? FOLD_WIDTH * fontSize : 0)) {
        const x = edge - (FOLD_WIDTH * fontSize) / 2;
        layout.folds.push({ x, y, text: `+${number(order + 1)}` });
        break;
      }
      layout.nodes.push({ ...node, x: edge - (width + GAP * fontSize) / 2 });
      edge -= width;
    }
  }
  layout.nodes.sort((a, b) => a.call - b.call);
  return layout;
}
