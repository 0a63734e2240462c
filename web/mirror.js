// Mirrors the program's semantics tree as real controls, for screen readers, phone pickers and text entry.
import { setFullScreen } from "./fullscreen.js";

/**
 * A node as internal/ui/node.go writes it.
 * @typedef {object} Node
 * @property {string} id
 * @property {string} role
 * @property {number[]} box
 * @property {string} [label]
 * @property {string} [help]
 * @property {string} [value]
 * @property {string} [valueText]
 * @property {number} [min]
 * @property {number} [max]
 * @property {string[][]} [options]
 * @property {boolean} [on]
 * @property {boolean} [disabled]
 * @property {boolean} [holds]
 * @property {boolean} [live]
 * @property {boolean} [folded]
 * @property {string[]} [formerIDs]
 */

/** @type {Record<string, [string, Record<string, string>?]>} the tag and fixed attributes of each role */
const elements = {
  text: ["p"],
  title: ["h1"],
  heading: ["h2"],
  status: ["p", { role: "status" }],
  image: ["div", { role: "img" }],
  button: ["button"],
  toggle: ["button"],
  link: ["a", { target: "_blank", rel: "noopener" }],
  checkbox: ["button", { role: "checkbox" }],
  slider: ["input", { type: "range", step: "any" }],
  select: ["select"],
  field: ["input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "done" }],
  canvas: ["div", { role: "application", tabindex: "0" }],
  dialog: ["div", { role: "dialog", "aria-modal": "true" }],
};

/** A larger tree, as with a list of 1,000 columns, gets a task of its own rather than prolong the program's. */
const mostBytesAtOnce = 40_000;

/** @typedef {{ line: string, node: Node, element: HTMLElement }} Entry */

/**
 * @param {EventTarget | null | undefined} target
 * @returns {target is HTMLInputElement}
 */
export function isField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** @param {HTMLElement} root */
export function createMirror(root) {
  /** @type {Map<string, Entry>} */
  let entries = new Map();
  /** @type {string | null} the newest tree, until it has been applied */
  let pending = null;
  /** The id that had the program's focus when the last tree was applied. */
  let lastFocus = "";
  const decoder = new TextDecoder();

  function apply() {
    const [header, ...lines] = (pending ?? "").split("\n");
    pending = null;
    // An embed takes the focus from the page round it only when it is clicked.
    const mayFocus = document.hasFocus() || mirror.clicked;
    mirror.clicked = false;
    mirror.busy = true;
    replaceEntries(lines);
    arrange(root, [...entries.values()]);

    const { theme, lang, cursor, zoom, presenting = false, focus = "" } = JSON.parse(header);
    document.documentElement.lang = lang;
    root.dataset.theme = theme;
    root.style.cursor = cursor;
    root.style.setProperty("--zoom", zoom);
    if (presenting !== mirror.presenting) setFullScreen(presenting);
    mirror.presenting = presenting;
    if (mayFocus) followFocus(focus);
    mirror.busy = false;
  }

  /** @param {string[]} lines */
  function replaceEntries(lines) {
    const former = entries;
    const unchanged = new Map([...former.values()].map((entry) => [entry.line, entry]));
    entries = new Map();
    for (const line of lines) {
      const entry = unchanged.get(line) ?? revise(line, former);
      entries.set(entry.node.id, entry);
    }
    for (const [id, { element }] of former) {
      if (entries.get(id)?.element !== element) element.remove();
    }
  }

  /** @param {string} id the node that has the program's focus */
  function followFocus(id) {
    const element = entries.get(id)?.element;
    // On iOS, focusing a select opens its picker, so one that the user has left is not focused again.
    const leftByUser = id === lastFocus && element instanceof HTMLSelectElement;
    lastFocus = id;
    if (!element || element === document.activeElement || leftByUser) return;
    element.focus({ preventScroll: true });
    if (isField(element)) element.select();
  }

  const mirror = {
    /** Set while the DOM is being changed, whose events are then not the user's. */
    busy: false,
    /** Set by a press of the mouse, which lets the next tree take the focus. */
    clicked: false,
    /** Set while the program presents, and so has a use for a clicker's keys. */
    presenting: false,
    /**
     * @param {Uint8Array} buffer
     * @param {number} length
     */
    show(buffer, length) {
      const schedule = length > mostBytesAtOnce ? setTimeout : queueMicrotask;
      if (pending === null) schedule(apply);
      pending = decoder.decode(buffer.subarray(0, length));
    },
    /**
     * Makes a control show the program's value again, where that has refused the user's, or the user has dropped it.
     * @param {string} id
     */
    restore(id) {
      queueMicrotask(() => {
        const entry = entries.get(id);
        if (entry) update(entry.element, entry.node);
      });
    },
  };
  return mirror;
}

/**
 * Reads a node, and keeps its former element where that is of the right kind.
 * @param {string} line
 * @param {Map<string, Entry>} former
 * @returns {Entry}
 */
function revise(line, former) {
  /** @type {Node} */
  const node = JSON.parse(line);
  const old = former.get(node.id);
  const element = old?.node.role === node.role ? old.element : create(node);
  update(element, node);
  return { line, node, element };
}

/**
 * Puts the elements in reading order. A dialog holds all that follows it, and all else is inert.
 * @param {HTMLElement} root
 * @param {Entry[]} entries
 */
function arrange(root, entries) {
  const lastDialog = entries.findLastIndex(({ node }) => node.role === "dialog");
  let parent = root;
  let place = root.firstElementChild;
  for (const [index, { node, element }] of entries.entries()) {
    if (element === place) place = element.nextElementSibling;
    else parent.insertBefore(element, place);
    element.toggleAttribute("inert", index < lastDialog && node.role !== "dialog");
    if (node.role === "dialog") {
      parent = element;
      place = element.firstElementChild;
    }
  }
}

/** @param {Node} node */
function create(node) {
  const [tag, attributes = {}] = elements[node.role];
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.dataset.id = node.id;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Node} node
 */
function update(element, node) {
  const [left, top, width, height] = node.box.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  const { label = "", value = "", on = false } = node;
  const labelIsText = element.matches("p, h1, h2, button, a");
  if (labelIsText && element.textContent !== label) element.textContent = label;

  for (const [name, text] of Object.entries({
    "aria-label": labelIsText ? undefined : label,
    "aria-description": node.help === label ? undefined : node.help,
    "aria-valuetext": node.valueText,
    "aria-pressed": node.role === "toggle" ? on : undefined,
    "aria-checked": node.role === "checkbox" ? on : undefined,
    // A control that is truly disabled would drop the focus, and swallow pointer events.
    "aria-disabled": node.disabled,
    "data-holds": node.holds,
    "data-live": node.live,
    hidden: node.folded ? "" : undefined,
    href: node.role === "link" ? value : undefined,
    min: node.min,
    max: node.max,
  })) {
    if (text === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(text));
  }

  if (node.formerIDs && element.childElementCount === 0) addFormerIDs(element, node.formerIDs);
  if (element instanceof HTMLSelectElement) updateSelect(element, node);
  if (element instanceof HTMLInputElement) updateInput(element, node);
}

/**
 * Fills a control with an element for each of its former ids, one inside another, so that a click is on them all.
 * @param {HTMLElement} control
 * @param {string[]} ids
 */
function addFormerIDs(control, ids) {
  let parent = control;
  for (const id of ids) {
    const span = document.createElement("span");
    span.dataset.id = id;
    span.ariaHidden = "true";
    span.style.inset = "0";
    parent.append(span);
    parent = span;
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {Node} node
 */
function updateSelect(select, { options = [], value = "" }) {
  const shown = [...select.options].map((option) => [option.value, option.text]);
  if (String(shown) !== String(options)) {
    select.replaceChildren(...options.map(([optionValue, text]) => new Option(text, optionValue)));
  }
  select.value = value;
}

/**
 * @param {HTMLInputElement} input
 * @param {Node} node
 */
function updateInput(input, { box, value = "" }) {
  // As fieldPadding in internal/ui/field.go: a narrow field needs its room for the text.
  if (isField(input)) input.style.paddingInline = `clamp(1px, (${box[2]}px - 50px * var(--zoom)) / 4, 8px * var(--zoom))`;
  if ("typing" in input.dataset || input.value === value) return;
  input.value = value;
  if (input === document.activeElement) input.select();
}
