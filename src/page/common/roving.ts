import { least } from 'd3';
import { on } from 'svelte/events';

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Straying to the side counts for so many times the distance ahead. */
const STRAYING = 3;

function centreOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * For a drawing with too many buttons to tab through. One of them is its stop for Tab, and the
 * arrows go from there to the nearest on that side.
 */
export function roving(drawing: HTMLElement | SVGElement): () => void {
  function onkeydown(event: Event): void {
    const { key } = event as KeyboardEvent;
    const from = event.target as Element;
    if (key === 'Enter' || key === ' ') {
      event.preventDefault();
      from.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    }
    if (!(key in ARROWS)) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[key];
    const [left, top] = centreOf(from);
    least(drawing.querySelectorAll<SVGElement>('[role=button], [role=treeitem]'), (button) => {
      const [x, y] = centreOf(button);
      const ahead = (x - left) * dx + (y - top) * dy;
      const aside = Math.abs((x - left) * dy + (y - top) * dx);
      return ahead > 1 ? ahead + STRAYING * aside : NaN;
    })?.focus();
  }

  drawing.dataset.roving = '';
  return on(drawing, 'keydown', onkeydown);
}
