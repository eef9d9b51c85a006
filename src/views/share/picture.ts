/** A picture's own styles, since the page's do not travel with it. */
const STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
];

const PNG_SCALE = 2;

/** A drawing on the page as a file that stands alone. */
export function toSvg(drawing: SVGSVGElement): Blob {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  for (const [index, element] of [drawing, ...drawing.querySelectorAll('*')].entries()) {
    const style = getComputedStyle(element);
    const inherited = index > 0 ? getComputedStyle(element.parentElement!) : null;
    copies[index].removeAttribute('class');
    for (const name of STYLES) {
      const value = style.getPropertyValue(name);
      // Attributes, because slide programs understand little CSS.
      if (value !== inherited?.getPropertyValue(name)) copies[index].setAttribute(name, value);
    }
  }
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

export async function toPng(drawing: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  // More sites allow an image from `data:` than from `blob:`.
  image.src = `data:image/svg+xml,${encodeURIComponent(await toSvg(drawing).text())}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** SVG does not wrap text, so this does. */
export function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}
