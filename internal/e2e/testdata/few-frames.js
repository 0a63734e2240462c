// Without a GPU, frames are most of what a test costs. So a page under test gets its first few at once,
// and then only one or two a second. Input, training and the mirrored controls do not wait for frames.
(() => {
  const promptFrames = 3;
  const interval = 600;
  const request = requestAnimationFrame;
  let frames = 0;
  let lastFrame = 0;

  window.requestAnimationFrame = (callback) => {
    frames++;
    const wait = frames <= promptFrames ? 0 : lastFrame + interval - performance.now();
    return setTimeout(() => request((time) => {
      callback(time);
      lastFrame = performance.now();
    }), wait);
  };
})();
