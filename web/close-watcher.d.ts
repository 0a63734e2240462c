/** The part of the browser's CloseWatcher that back.js uses, which TypeScript's own library lacks. */
declare class CloseWatcher {
  onclose: (() => void) | null;
  destroy(): void;
}
