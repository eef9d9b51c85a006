// A phone's page scrolls under its bars, whose heights are its scroll padding. These scroll it by
// hand, because scrollIntoView would also move a site that embeds the page.

/** How far down the page must scroll to bring the element's top, or its bottom, to the bars. */
function distancesTo(element: Element): { top: number; bottom: number } {
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(document.documentElement);
  const { top, bottom } = element.getBoundingClientRect();
  return {
    top: top - (parseFloat(scrollPaddingTop) || 0),
    bottom: bottom - innerHeight + (parseFloat(scrollPaddingBottom) || 0),
  };
}

/** Scrolls down no further than it takes to show the element and a margin, and never past its top. */
export function reveal(element: Element, margin: number = 0): void {
  const { top, bottom } = distancesTo(element);
  scrollBy(0, Math.max(0, Math.ceil(Math.min(top, bottom + margin))));
}

/** Whatever the user must read or press next. */
const needed = (): Element[] => [...document.querySelectorAll('main [data-needed]')];

/** For when a notice appears. It may take up the room that a scroll margin has kept. */
export function revealNeeded(): void {
  for (const element of needed()) reveal(element);
}

/** Scrolls back up to the board, as far as leaves what is needed in sight. */
export function revealBoard(): void {
  scrollBy(0, Math.min(0, distancesTo(document.querySelector('main')!).top));
  for (const element of needed())
    reveal(element, parseFloat(getComputedStyle(element).scrollMarginBottom));
}
