// Tells the program the page's size, pixel ratio, preferences and visibility.

// Ebitengine sizes its canvas by the body, times a pixel ratio that it reads only once. So it is run
// with a ratio of 1, and the body is made to answer in device pixels.
const pixels = { clientWidth: 1, clientHeight: 1 };
for (const side of /** @type {const} */ (["clientWidth", "clientHeight"])) {
  Object.defineProperty(document.body, side, { get: () => pixels[side] });
}

/** @param {import("./bridge.js").Program} program */
export function watchDisplay(program) {
  const [dark, coarse, still] = ["prefers-color-scheme: dark", "pointer: coarse", "prefers-reduced-motion: reduce"].map((query) => {
    const list = matchMedia(`(${query})`);
    list.addEventListener("change", report);
    return list;
  });

  function report() {
    const { width, height } = document.documentElement.getBoundingClientRect();
    pixels.clientWidth = Math.max(1, Math.round(width * devicePixelRatio));
    pixels.clientHeight = Math.max(1, Math.round(height * devicePixelRatio));
    program.display(width, height, devicePixelRatio, dark.matches, coarse.matches, still.matches);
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
