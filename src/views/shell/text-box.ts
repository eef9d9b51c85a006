/** Whether keys and pastes at this target are meant as text for it. */
export function isTextBox(target: EventTarget | null): boolean {
  const boxes = 'textarea, input:not([type=range], [type=checkbox])';
  return target instanceof Element && target.matches(boxes);
}
