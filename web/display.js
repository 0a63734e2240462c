// Tells the program the page's size, pixel ratio, preferences and visibility.

// Ebitengine sizes its canvas by the body, times a pixel ratio that it reads only once. So it is run
// with a ratio of 1, and the body is made to answer in device pixels.
const pixels = { clientWidth: 1, clientHeight: 1 };
for (const side of /** @type {const} */ (["clientWidth", "clientHeight"])) {
  Object.defineProperty(document.body, side, { get: () => pixels[side] });
}

/** @typedef {{ width: number, height: number, scale: number, dark: boolean, coarse: boolean, still: boolean }} Display */

/** @param {import("./bridge.js").Program} program */
export function watchDisplay(program) {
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
    pixels.clientWidth = Math.max(1, Math.round(width * devicePixelRatio));
    pixels.clientHeight = Math.max(1, Math.round(height * devicePixelRatio));
    program.display({ width, height, scale: devicePixelRatio, dark: dark.matches, coarse: coarse.matches, still: still.matches });
  }

  function followRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
    dispatchEvent(new Event("resize"));
  }

  // The capture phase comes before Ebitengine's own listener.
  addEventListener("resize", report, { capture: true });
  followRatio();

  let onScreen = true;
  const reportVisibility = () => program.visible(onScreen && !document.hidden);
  new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    reportVisibility();
  }).observe(document.documentElement);
  document.addEventListener("visibilitychange", reportVisibility);
}
