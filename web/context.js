// The WebGL context, which a browser may take away at any time, as phones do in the background.

/**
 * Ebitengine cannot draw again once its context is lost, and would reload the page with nothing kept. So it is not
 * told, and gets no more frames. The program goes on without them until its work has been taken to a new page.
 * @param {() => void} onLoss
 */
export function watchContext(onLoss) {
  let reported = false;
  /** @type {WebGL2RenderingContext | null | undefined} */
  let context;
  const isLost = () => reported || context?.isContextLost() === true;

  addEventListener("webglcontextlost", (event) => {
    event.stopImmediatePropagation();
    reported = true;
    onLoss();
  }, { capture: true });
  // Ebitengine draws at once on a resize.
  addEventListener("resize", (event) => {
    if (isLost()) event.stopImmediatePropagation();
  }, { capture: true });

  return {
    isLost,
    /** Takes note of the context, which Ebitengine must have made by now. Its loss is known before the event. */
    adopt() {
      context ??= document.querySelector("canvas")?.getContext("webgl2");
    },
  };
}

/** Settles once the page is in front. In the background a new context would only be lost again. */
export function inFront() {
  return new Promise((resolve) => {
    const look = () => document.hidden || resolve(undefined);
    document.addEventListener("visibilitychange", look);
    look();
  });
}

/** In the window's name, this stands before the work that it carries. */
const keptMark = "\nglassnet-kept:";

/**
 * Reloads the page. The window's name carries work that no store has, as nothing else outlasts a reload in a sandbox.
 * @param {string | null} kept
 */
export function reloadWith(kept) {
  if (kept) window.name += keptMark + kept;
  location.reload();
}

/** Reports whether work was carried over the reload, and has not been taken. */
export const hasKept = () => window.name.includes(keptMark);

/**
 * Returns the work that was carried over the reload, once.
 * @returns {string | undefined}
 */
export function takeKept() {
  const [name, kept] = window.name.split(keptMark);
  window.name = name;
  return kept;
}
