// A worker that fills its heap takes its whole process with it, which in some browsers is also the
// page's. No worker may ask how much it holds, so the usual ways to fill one are counted instead.

const LARGE = 10_000;
/** Together about a gigabyte. */
const MOST_IN_LARGE_ARRAYS = 100_000_000;
const LONGEST_PUSHED = 5_000_000;

export function guardMemory(): void {
  const { fill, push } = Array.prototype;
  const { from } = Array;
  let elements = 0;

  function refuse(): never {
    throw new RangeError('Out of memory: its arrays have grown too large');
  }

  function charge(length: number = 0): void {
    if (length > LARGE && (elements += length) > MOST_IN_LARGE_ARRAYS) refuse();
  }

  Array.prototype.fill = function (...args) {
    charge(this.length);
    return fill.apply(this, args);
  };
  Array.from = function (this: unknown, ...args: [ArrayLike<unknown>]) {
    charge(args[0]?.length);
    return Reflect.apply(from, this, args);
  };
  Array.prototype.push = function (...args) {
    return this.length < LONGEST_PUSHED ? push.apply(this, args) : refuse();
  };
}
