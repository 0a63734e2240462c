// Draws the characters that the program's own font lacks, with the browser's fonts.

const canvas = document.createElement("canvas");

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
  advance: (character) => pen(100).measureText(character).width / 100,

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
    const width = canvas.width = Math.ceil(extent.actualBoundingBoxRight) + 2 - left;
    const height = canvas.height = Math.ceil(extent.actualBoundingBoxDescent) + 1 - top;
    const context = pen(size);
    context.fillText(character, shift - left, -top);
    const coverage = context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
    return { left, top, width, height, coverage };
  },
};
