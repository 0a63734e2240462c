// Gives the page the whole screen while the program presents.

/**
 * Where the browser refuses, as on an iPhone or in a frame, the presentation fills the page as it is.
 * @param {boolean} wanted
 */
export function setFullScreen(wanted) {
  const ignore = () => {};
  if (wanted && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
  if (!wanted && document.fullscreenElement) document.exitFullscreen().catch(ignore);
}

/**
 * The browser takes Escape for itself on a full screen, so this is the only news of it.
 * @param {() => void} listener
 */
export function whenFullScreenEnds(listener) {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) listener();
  });
}
