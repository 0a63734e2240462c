// Passes pointers, keys and the mirrored controls' events to the program, each as it happens.

/** The kinds of internal/ui/event.go. */
const kinds = { down: 1, move: 2, up: 3, cancel: 4, leave: 5, wheel: 6, key: 7, focus: 9, activate: 10, change: 11 };

const blank = { kind: 0, pointer: 0, touch: false, secondary: false, modifiers: 0, x: 0, y: 0, delta: 0, id: "", text: "" };

/** @typedef {typeof blank} InputRecord */
/** @typedef {(event: Partial<InputRecord>) => boolean} Send */
/** @typedef {ReturnType<typeof import("./mirror.js").createMirror>} Mirror */

/**
 * @param {HTMLElement} root
 * @param {import("./bridge.js").Program} program
 * @param {Mirror} mirror
 */
export function watchInput(root, program, mirror) {
  /** @type {Send} */
  const send = (event) => program.event({ ...blank, ...event }) === true;
  const gesture = watchPointers(root, send, mirror);
  watchControls(root, send, mirror, gesture);
  watchKeys(send);
}

/** @param {MouseEvent | KeyboardEvent} event */
function modifiers(event) {
  return (event.shiftKey ? 1 : 0) | (event.ctrlKey || event.metaKey ? 2 : 0) | (event.altKey ? 4 : 0);
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement}
 */
function isField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/**
 * @param {HTMLElement} root
 * @param {Send} send
 * @param {Mirror} mirror
 */
function watchPointers(root, send, mirror) {
  /** What the program has seen of the latest press, so that the browser's own reaction can be ignored. */
  const gesture = { down: false, awaitsClick: false, entering: false, native: /** @type {EventTarget | null} */ (null) };

  /**
   * @param {number} kind
   * @param {PointerEvent} event
   */
  const pointer = (kind, event) => send({
    kind, pointer: event.pointerId, touch: event.pointerType !== "mouse", secondary: event.button > 0,
    modifiers: modifiers(event), x: event.clientX, y: event.clientY,
  });

  root.addEventListener("pointerdown", (event) => {
    const { target } = event;
    // What was typed counts before the press does.
    if (isField(document.activeElement) && document.activeElement !== target) document.activeElement.blur();
    const picker = target instanceof HTMLSelectElement && event.pointerType === "touch";
    Object.assign(gesture, { down: true, awaitsClick: true, native: picker || isField(target) ? target : null });
    mirror.clicked = event.pointerType === "mouse";
    gesture.entering = mirror.clicked && document.activeElement !== target;
    pointer(kinds.down, event);
  });
  addEventListener("pointermove", (event) => pointer(kinds.move, event));
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(name, (event) => {
      gesture.down = false;
      pointer(name === "pointerup" && !gesture.native ? kinds.up : kinds.cancel, event);
    });
  }
  root.addEventListener("pointerleave", (event) => pointer(kinds.leave, event));
  root.addEventListener("mousedown", (event) => {
    const { target } = event;
    // The first click on a field selects all of it, where the browser would place a caret.
    const entering = isField(target) && gesture.entering;
    if (target !== gesture.native || entering) event.preventDefault();
    if (entering) target.focus();
  });
  root.addEventListener("contextmenu", (event) => {
    if (event.target instanceof Element && event.target.role === "application") event.preventDefault();
  });
  root.addEventListener("wheel", (event) => {
    const delta = event.deltaY * [1, 20, innerHeight][event.deltaMode];
    if (send({ kind: kinds.wheel, x: event.clientX, y: event.clientY, delta, modifiers: modifiers(event) })) event.preventDefault();
  }, { passive: false });
  return gesture;
}

/**
 * @param {HTMLElement} root
 * @param {Send} send
 * @param {Mirror} mirror
 * @param {ReturnType<typeof watchPointers>} gesture
 */
function watchControls(root, send, mirror, gesture) {
  /**
   * @param {string} name
   * @param {(element: HTMLInputElement, id: string, event: UIEvent) => void} listener
   */
  const on = (name, listener) => root.addEventListener(name, (event) => {
    const element = /** @type {HTMLInputElement} */ (event.target);
    if (element.dataset.id && !mirror.busy) listener(element, element.dataset.id, /** @type {UIEvent} */ (event));
  }, { capture: true });

  /**
   * @param {HTMLInputElement} element
   * @param {string} id
   */
  function change(element, id) {
    delete element.dataset.typing;
    if (element.type !== "range" || !gesture.down) send({ kind: kinds.change, id, text: element.value });
    mirror.restore(id);
  }

  on("click", (element, id, event) => {
    // Keys, screen readers and scripts click with no pointer.
    if (element.matches("button") && (event.detail === 0 || !gesture.awaitsClick)) send({ kind: kinds.activate, id });
    gesture.awaitsClick = false;
  });
  on("focusin", (element, id) => {
    send({ kind: kinds.focus, id, touch: !element.matches(":focus-visible") });
    if (isField(element)) element.select();
  });
  on("focusout", (element) => delete element.dataset.typing);
  on("input", (element, id) => {
    if (isField(element)) element.dataset.typing = "";
    else change(element, id);
  });
  on("change", (element, id, event) => {
    // The user's change of a slider or select has been sent as input already.
    if (isField(element) || !event.isTrusted) change(element, id);
  });
}

/** @param {Send} send */
function watchKeys(send) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const shortcut = event.ctrlKey || event.metaKey;
    const browsers = key === "Tab" || event.isComposing
      || (isField(target) && key !== "Escape")
      || (target instanceof HTMLSelectElement && key !== "Escape" && !shortcut)
      || (target instanceof Element && target.matches("button, a") && (key === "Enter" || key === " "));
    if (browsers) return;
    if (send({ kind: kinds.key, text: shortcut && key.length === 1 ? key.toLowerCase() : key, modifiers: modifiers(event) })) {
      event.preventDefault();
    }
  });
}
