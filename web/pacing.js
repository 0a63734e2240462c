// Decides when the program draws and when it trains. Neither waits for the other.

/**
 * Ebitengine asks for animation frames for ever, and each one wakes Go. The gate holds its request
 * back while there is nothing to draw.
 * @param {() => boolean} isClosed says that there must be no more frames
 */
export function createFrameGate(isClosed) {
  const requestAny = requestAnimationFrame;
  /** @param {FrameRequestCallback} callback */
  const request = (callback) => requestAny((time) => isClosed() || callback(time));
  let wanted = false;
  /** @type {FrameRequestCallback | null} */
  let held = null;

  return {
    /** @param {boolean} frames */
    want(frames) {
      wanted = frames;
      if (!wanted || !held) return;
      request(held);
      held = null;
    },
    /**
     * Runs the program, which takes its own reference to requestAnimationFrame as it starts.
     * @template T
     * @param {() => T} run
     */
    during(run) {
      window.requestAnimationFrame = (callback) => {
        if (wanted) return request(callback);
        held = callback;
        return 0;
      };
      try {
        return run();
      } finally {
        window.requestAnimationFrame = requestAny;
      }
    },
  };
}

/**
 * Calls work as often as it asks, leaving the browser room for input and frames between calls.
 * @param {() => number} work returns the milliseconds until it is due again, or less than 0 for never
 * @returns {() => void} makes work due now
 */
export function createPump(work) {
  // Unlike a timer, a message is never delayed by 4 ms, nor slowed in a background tab.
  const channel = new MessageChannel();
  let posted = false;
  let timer = 0;

  function wake() {
    if (!posted) channel.port2.postMessage(null);
    posted = true;
  }

  channel.port1.onmessage = () => {
    posted = false;
    clearTimeout(timer);
    const wait = work();
    if (wait === 0) wake();
    else if (wait > 0) timer = setTimeout(wake, wait);
  };
  return wake;
}
