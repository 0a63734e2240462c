// Tells the program the page's size, pixel ratio, preferences and visibility.

// Ebitengine sizes its canvas by the body, times a pixel ratio that it reads only once. So it is run
// with a ratio of 1, and the body is made to answer in device pixels.
const pixels = { clientWidth: 1, clientHeight: 1 };
for (const side of /** @type {const} */ (["clientWidth", "clientHeight"])) {
  Object.defineProperty(document.body, side, { get: () => pixels[side] });
}

/** @typedef {{ width: number, height: number, scale: number, dark: boolean, coarse: boolean, still: boolean }} Display */

let longestSide = Infinity;

/** @param {number} side the most pixels that a texture may have each way, which on a phone may be 4,096 */
export function limitCanvas(side) {
  longestSide = side;
}

/**
 * @param {import("./bridge.js").Program} program
 * @param {() => void} outOfSight hears that the page is off the screen
 */
export function watchDisplay(program, outOfSight) {
  const dark = watchMedia("(prefers-color-scheme: dark)");
  const coarse = watchMedia("(pointer: coarse)");
  const still = watchMedia("(prefers-reduced-motion: reduce)");

  /** @param {string} query */
  function watchMedia(query) {
    const media = matchMedia(query);
    media.addEventListener("change", report);
    return media;
  }

  function report() {
    const { width, height } = document.documentElement.getBoundingClientRect();
    const scale = Math.min(devicePixelRatio, longestSide / Math.max(width, height));
    pixels.clientWidth = Math.max(1, Math.round(width * scale));
    pixels.clientHeight = Math.max(1, Math.round(height * scale));
    program.display({ width, height, scale, dark: dark.matches, coarse: coarse.matches, still: still.matches });
  }

  function followRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
    dispatchEvent(new Event("resize"));
  }

  // The capture phase comes before Ebitengine's own listener.
  addEventListener("resize", report, { capture: true });
  followRatio();

  let onScreen = true;
  function reportVisibility() {
    const visible = onScreen && !document.hidden;
    program.visible(visible);
    if (!visible) outOfSight();
  }
  new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    reportVisibility();
  }).observe(document.documentElement);
  document.addEventListener("visibilitychange", reportVisibility);
}
