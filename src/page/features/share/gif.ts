import { applyPalette, GIFEncoder, quantize } from 'gifenc';

const COLOURS = 126;
const WHITE = 0xffffffff;
/** The picture before shows through the next one's transparent pixels. */
const KEEP = 1;

/** An animated GIF. Each picture stores only the pixels that have changed. */
export class Gif {
  private readonly encoder = GIFEncoder();
  private before: Uint32Array | null = null;

  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const places = this.changesIn(pixels);
    // Few pixels change, so choosing colours for those alone is quick.
    const changed = new Uint8ClampedArray(places.map((at) => pixels[at]).buffer);
    const palette = places.length > 0 ? quantize(changed, COLOURS) : [];
    const colours = applyPalette(changed, palette);
    // A white that is only near would leave a ghost of whatever has been rubbed out.
    const whiteIndex = palette.push([255, 255, 255]) - 1;
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    const indices = new Uint8Array(pixels.length).fill(transparentIndex);
    places.forEach((at, order) => {
      indices[at] = pixels[at] === WHITE ? whiteIndex : colours[order];
    });
    this.encoder.writeFrame(indices, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex,
      dispose: KEEP,
    });
    this.before = pixels;
  }

  private changesIn(pixels: Uint32Array): Uint32Array {
    const { before } = this;
    const places = new Uint32Array(pixels.length);
    let count = 0;
    for (let at = 0; at < pixels.length; at++)
      if (before === null || pixels[at] !== before[at]) places[count++] = at;
    return places.subarray(0, count);
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: 'image/gif' });
  }
}
