// Draws the characters that the program's own font lacks, with the browser's fonts.

const canvas = document.createElement("canvas");
// Unless a Chinese font is named, a Japanese or Korean one may supply half of a sentence's characters.
const families = `system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif`;
const measuringSize = 100;
const channels = 4;
const full = 255;
const leastInk = 0.15;

/** @param {number} size */
function pen(size) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.font = `${size}px ${families}`;
  return context;
}

/**
 * Gives an emoji the one colour that a text has: the darker a part, the more ink it takes. Letters are black all over.
 * @param {Uint8ClampedArray} pixel its red, green, blue and alpha
 */
function inkOf([red, green, blue, alpha]) {
  const light = (0.299 * red + 0.587 * green + 0.114 * blue) / full;
  return alpha * (1 - (1 - leastInk) * light);
}

export const glyphs = {
  /**
   * Returns a character's width as a share of the font size.
   * @param {string} character
   */
  advance: (character) => pen(measuringSize).measureText(character).width / measuringSize,

  /**
   * Returns a character's coverage, and where that lies from the start of the baseline.
   * @param {string} character
   * @param {number} size in device pixels
   * @param {number} shift to the right, a fraction of a pixel
   */
  mask(character, size, shift) {
    const extent = pen(size).measureText(character);
    const left = -Math.ceil(extent.actualBoundingBoxLeft) - 1;
    const top = -Math.ceil(extent.actualBoundingBoxAscent) - 1;
    // There is a spare pixel all round, and one more for the shift.
    const width = Math.ceil(extent.actualBoundingBoxRight) + 2 - left;
    const height = Math.ceil(extent.actualBoundingBoxDescent) + 1 - top;
    canvas.width = width;
    canvas.height = height;
    const context = pen(size);
    context.fillText(character, shift - left, -top);
    const pixels = context.getImageData(0, 0, width, height).data;
    const coverage = new Uint8ClampedArray(width * height);
    for (let i = 0; i < coverage.length; i++) coverage[i] = inkOf(pixels.subarray(i * channels, (i + 1) * channels));
    return { left, top, width, height, coverage };
  },
};
