import { CODE_FACES, TEXT_FACES } from './fonts.ts';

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
  'text-rendering',
  'paint-order',
];

/** A program may print these, and a title may hold them. */
const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const PNG_SCALE = 2;

export const NO_IMAGES =
  'This site does not let the page turn its drawing into an image. Save it as SVG, or use the offline file.';

/** A copy of a drawing that needs no style sheet. */
export function styledCopy(drawing: SVGSVGElement): SVGSVGElement {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  const styles = new Map<Element | null, string[]>();
  for (const [index, element] of [drawing, ...drawing.querySelectorAll('*')].entries()) {
    const style = getComputedStyle(element);
    const values = STYLES.map((name) => style.getPropertyValue(name));
    const inherited = styles.get(element.parentElement);
    styles.set(element, values);
    for (const name of ['class', 'style']) copies[index].removeAttribute(name);
    // Attributes, because slide programs understand little CSS.
    STYLES.forEach(
      (name, order) =>
        values[order] !== inherited?.[order] && copies[index].setAttribute(name, values[order]),
    );
  }
  return copy;
}

/** A picture cannot reach the page's fonts, so it carries those that it names. */
function fontRules(picture: SVGSVGElement): string {
  return [...TEXT_FACES, ...CODE_FACES]
    .filter(({ family }) => picture.outerHTML.includes(family))
    .map(
      ({ family, style, weight, base64 }) =>
        `@font-face { font-family: '${family}'; font-style: ${style}; font-weight: ${weight}; src: url(data:font/woff2;base64,${base64}) }`,
    )
    .join('\n');
}

export function toSvg(drawing: SVGSVGElement): Blob {
  const picture = styledCopy(drawing);
  const style = document.createElementNS(picture.namespaceURI, 'style');
  style.textContent = fontRules(picture);
  picture.append(style);
  const text = new XMLSerializer().serializeToString(picture);
  return new Blob([text.replace(NOT_IN_XML, '\ufffd')], {
    type: 'image/svg+xml',
  });
}

/** It fails where a site's security policy forbids images. */
export async function toCanvas(
  drawing: SVGSVGElement,
  scale: number,
): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  // More sites allow an image from `data:` than from `blob:`.
  image.src = `data:image/svg+xml,${encodeURIComponent(await toSvg(drawing).text())}`;
  await image.decode();
  const canvas = new OffscreenCanvas(
    Math.round(image.width * scale),
    Math.round(image.height * scale),
  );
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen;
}

export async function toPng(drawing: SVGSVGElement): Promise<Blob> {
  return (await toCanvas(drawing, PNG_SCALE)).canvas.convertToBlob();
}

/** SVG does not wrap text, so this does. */
export function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}
