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

/**
 * Reloads the page. The entry of the history carries work that no store has.
 * @param {string | null} kept
 */
export function reloadWith(kept) {
  try {
    if (kept) history.replaceState({ ...history.state, kept }, "");
  } finally {
    location.reload();
  }
}

/**
 * Returns the work that was carried over the reload, once.
 * @returns {string | undefined}
 */
export function takeKept() {
  const { kept, ...rest } = history.state ?? {};
  if (kept) history.replaceState(rest, "");
  return kept;
}
