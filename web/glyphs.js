// Draws the characters that the program's own font lacks, with the browser's fonts.

const canvas = document.createElement("canvas");
const measuringSize = 100;
const channels = 4;
const alphaChannel = 3;

/** @param {number} size */
function pen(size) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.font = `${size}px system-ui, sans-serif`;
  return context;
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
    const coverage = context.getImageData(0, 0, width, height).data.filter((_, index) => index % channels === alphaChannel);
    return { left, top, width, height, coverage };
  },
};
