// Lets the Back button or gesture of an Android phone close a dialog, where it would else leave the work or the site.

/**
 * Calls close for each such press while a dialog or a menu is open. Not every browser tells of them.
 * @param {HTMLElement} root the mirror
 * @param {() => void} close
 */
export function whenBackClosesDialog(root, close) {
  if (!("CloseWatcher" in window)) return;
  /** @type {CloseWatcher | null} */
  let watcher = null;

  function follow() {
    if (!root.querySelector("[role=dialog]")) {
      watcher?.destroy();
      watcher = null;
    } else if (!watcher) {
      watcher = new CloseWatcher();
      watcher.onclose = () => {
        watcher = null; // It serves once. A dialog that lay under the closed one gets another.
        close();
      };
    }
  }
  new MutationObserver(follow).observe(root, { childList: true, subtree: true });
}
