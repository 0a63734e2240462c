// Passes pointers, keys and the mirrored controls' events to the program, each as it happens.
import { whenBackClosesDialog } from "./back.js";
import { whenFullScreenEnds } from "./fullscreen.js";
import { isField } from "./mirror.js";

/** The kinds of internal/ui/event.go. */
const kinds = {
  down: 1, move: 2, up: 3, cancel: 4, leave: 5, wheel: 6, key: 7, focus: 9, activate: 10, change: 11, windowed: 12,
  draft: 13,
};

/** The modifiers of internal/ui/event.go. */
const modifierBits = { shift: 1, control: 2, alt: 4 };

/** How many pixels the wheel moves, where the browser counts in lines. */
const lineHeight = 20;

const blank = {
  kind: 0, pointer: 0, touch: false, secondary: false, modifiers: 0, x: 0, y: 0, delta: 0, time: 0, id: "", text: "",
};

/** @typedef {typeof blank} InputRecord */
/** @typedef {(event: Partial<InputRecord>) => boolean} Send */
/** @typedef {ReturnType<typeof import("./mirror.js").createMirror>} Mirror */

/**
 * What the program has seen of the latest press, so that the browser's own reaction can be ignored.
 * @typedef {object} Press
 * @property {boolean} down
 * @property {boolean} awaitsClick the click that follows is not news to the program
 * @property {boolean} entering the mouse is on something that does not have the focus yet
 * @property {boolean} used the program had a use for the last move, so the page must not scroll by it
 * @property {EventTarget | null} native a field or a picker, which the browser works itself
 */

/**
 * @param {HTMLElement} root
 * @param {import("./bridge.js").Program} program
 * @param {Mirror} mirror
 */
export function watchInput(root, program, mirror) {
  /** @type {Send} */
  const send = (event) => program.event({ ...blank, ...event }) === true;
  /** @type {Press} */
  const press = { down: false, awaitsClick: false, entering: false, used: false, native: null };
  watchPointers(root, send, mirror, press);
  restrainBrowser(root, press);
  watchWheel(root, send);
  watchControls(root, send, mirror, press);
  watchKeys(send, mirror);
  whenBackClosesDialog(root, () => send({ kind: kinds.key, text: "Escape" }));
  whenFullScreenEnds(() => send({ kind: kinds.windowed }));
}

/** @param {MouseEvent | KeyboardEvent} event */
function modifiers(event) {
  let bits = 0;
  if (event.shiftKey) bits |= modifierBits.shift;
  if (event.ctrlKey || event.metaKey) bits |= modifierBits.control;
  if (event.altKey) bits |= modifierBits.alt;
  return bits;
}

/**
 * @param {HTMLElement} root
 * @param {Send} send
 * @param {Mirror} mirror
 * @param {Press} press
 */
function watchPointers(root, send, mirror, press) {
  /**
   * @param {number} kind
   * @param {PointerEvent} event
   */
  const sendPointer = (kind, event) => send({
    kind,
    pointer: event.pointerId,
    touch: event.pointerType !== "mouse",
    secondary: event.button > 0,
    modifiers: modifiers(event),
    x: event.clientX,
    y: event.clientY,
    // A busy page gets several moves as one. The first of them says how long the finger rested.
    time: (event.getCoalescedEvents?.()[0] ?? event).timeStamp,
  });

  root.addEventListener("pointerdown", (event) => {
    const { target } = event;
    leaveFieldFor(target);
    const byMouse = event.pointerType === "mouse";
    const opensPicker = target instanceof HTMLSelectElement && event.pointerType === "touch";
    press.down = true;
    press.awaitsClick = true;
    press.entering = byMouse && document.activeElement !== target;
    press.used = false;
    press.native = opensPicker || isField(target) ? target : null;
    mirror.clicked = byMouse;
    sendPointer(kinds.down, event);
  });
  addEventListener("pointermove", (event) => {
    press.used = sendPointer(kinds.move, event);
  });
  addEventListener("pointerup", (event) => {
    press.down = false;
    sendPointer(press.native ? kinds.cancel : kinds.up, event);
  });
  addEventListener("pointercancel", (event) => {
    press.down = false;
    press.used = false;
    sendPointer(kinds.cancel, event);
  });
  root.addEventListener("pointerleave", (event) => sendPointer(kinds.leave, event));
}

/**
 * Keeps the browser from acting on what the program acts on.
 * @param {HTMLElement} root
 * @param {Press} press
 */
function restrainBrowser(root, press) {
  // Each touchmove follows its pointermove. One that is let through scrolls the post round an embed.
  root.addEventListener("touchmove", (event) => {
    if (press.used && event.cancelable) event.preventDefault();
  }, { passive: false });
  root.addEventListener("mousedown", (event) => {
    const { target } = event;
    if (isField(target) && press.entering) {
      // The first click on a field selects all of it, where the browser would place a caret.
      event.preventDefault();
      target.focus();
    } else if (target !== press.native) {
      event.preventDefault();
    }
  });
  root.addEventListener("contextmenu", (event) => {
    if (event.target instanceof Element && event.target.role === "application") event.preventDefault();
  });
}

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
function watchWheel(root, send) {
  root.addEventListener("wheel", (event) => {
    let delta = event.deltaY;
    if (event.deltaMode === WheelEvent.DOM_DELTA_LINE) delta *= lineHeight;
    if (event.deltaMode === WheelEvent.DOM_DELTA_PAGE) delta *= innerHeight;
    const used = send({ kind: kinds.wheel, x: event.clientX, y: event.clientY, delta, modifiers: modifiers(event) });
    if (used) event.preventDefault();
  }, { passive: false });
}

/**
 * Gives the program a control's value, and then shows the program's.
 * @param {HTMLInputElement} element
 * @param {Send} send
 * @param {Mirror} mirror
 */
function commit(element, send, mirror) {
  send({ kind: kinds.change, id: element.dataset.id, text: element.value });
  discard(element, mirror);
}

/**
 * Drops what the user has done to a control, and shows the program's value.
 * @param {HTMLInputElement} element
 * @param {Mirror} mirror
 */
function discard(element, mirror) {
  delete element.dataset.typing;
  mirror.restore(element.dataset.id ?? "");
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement & { dataset: { typing: string } }}
 */
function isBeingTyped(target) {
  return isField(target) && "typing" in target.dataset;
}

/**
 * @param {HTMLElement} root
 * @param {Send} send
 * @param {Mirror} mirror
 * @param {Press} press
 */
function watchControls(root, send, mirror, press) {
  /**
   * @param {string} name
   * @param {(element: HTMLInputElement, id: string, event: FocusEvent) => void} listener
   */
  const on = (name, listener) => root.addEventListener(name, (event) => {
    const element = /** @type {HTMLInputElement} */ (event.target);
    if (element.dataset.id && !mirror.busy) listener(element, element.dataset.id, /** @type {FocusEvent} */ (event));
  }, { capture: true });

  on("click", (element, id, event) => {
    // Keys, screen readers and scripts click with no pointer.
    const byPointer = event.detail > 0 && press.awaitsClick;
    press.awaitsClick = false;
    if (element.closest("button") && !byPointer) send({ kind: kinds.activate, id });
  });
  on("focusin", (element, id) => {
    send({ kind: kinds.focus, id, touch: !element.matches(":focus-visible") });
    if (isField(element)) element.select();
  });
  on("focusout", (element, _id, event) => {
    delete element.dataset.typing;
    // A field that was left for nothing else, as by a phone's Done key, must not be given the focus back.
    if (isField(element) && !event.relatedTarget && document.hasFocus()) send({ kind: kinds.focus, touch: true });
  });
  on("input", (element, id) => {
    leaveFieldFor(element); // A screen reader or a script may change a control without giving it the focus.
    // The program has followed the pointer on a slider itself, or scrolled by it.
    const slidByPointer = element.type === "range" && press.down;
    if (element.type === "text") element.dataset.typing = "";
    else if (slidByPointer) discard(element, mirror);
    else commit(element, send, mirror);
    if ("live" in element.dataset) send({ kind: kinds.draft, id, text: element.value });
  });
  // A live field may hold a draft from before it had the focus, for which the browser would tell of no change.
  root.addEventListener("keydown", (event) => {
    const { key, target, isComposing } = event;
    if (key !== "Enter" || isComposing || !isField(target) || !("live" in target.dataset)) return;
    event.preventDefault(); // The focus may move to a button, which this key must not press.
    commit(target, send, mirror);
  });
  on("change", (element, _id, event) => {
    // The user's change of a slider or select has been sent as input already.
    if (isBeingTyped(element) || !event.isTrusted) commit(element, send, mirror);
  });
}

/**
 * Leaves the focused field, unless it is the target, so that what was typed counts before the target is used.
 * @param {EventTarget | null} target
 */
function leaveFieldFor(target) {
  if (isField(document.activeElement) && document.activeElement !== target) document.activeElement.blur();
}

/**
 * Reports whether a key works the focused element, or moves the focus.
 * @param {KeyboardEvent} event
 */
function isForBrowser({ key, target, ctrlKey, metaKey, isComposing }) {
  if (key === "Tab" || key === "F5" || isComposing) return true;
  if (key === "Escape") return false;
  const shortcut = ctrlKey || metaKey ? key.toLowerCase() : "";
  // As isForField in internal/ui/keys.go.
  if (isField(target) && ["z", "y"].includes(shortcut)) return "typing" in target.dataset || "live" in target.dataset;
  if (isField(target)) return !["s", "o"].includes(shortcut);
  const presses = key === "Enter" || key === " ";
  if (target instanceof HTMLSelectElement) return presses || key.length > 1;
  return presses && target instanceof Element && target.matches("button, a");
}

/**
 * Reports whether a presenter's clicker may have sent a key. One of its buttons is F5, which must not reload the page.
 * @param {KeyboardEvent} event
 */
function isFromClicker({ key, target }) {
  return ["PageDown", "PageUp", "F5"].includes(key) || key.startsWith("Arrow") && !isField(target);
}

/**
 * @param {Send} send
 * @param {Mirror} mirror
 */
function watchKeys(send, mirror) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    // A browser that fills in a field sends a keydown without a key.
    if (!key) return;
    if (isForBrowser(event) && !(mirror.presenting && isFromClicker(event))) return;
    if (isBeingTyped(target)) {
      if (key === "Escape") {
        discard(target, mirror);
        event.preventDefault();
        return;
      }
      // What was typed counts first, so that it is in what gets saved.
      commit(target, send, mirror);
    }
    if (send({ kind: kinds.key, text: key, modifiers: modifiers(event) })) event.preventDefault();
  });
  // Letters are shortcuts, so a select must not jump to the option that starts with one.
  addEventListener("keypress", (event) => {
    if (event.target instanceof HTMLSelectElement && !isForBrowser(event)) event.preventDefault();
  });
}
