// Mirrors the program's semantics tree as real controls, for screen readers, phone pickers and text entry.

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

/** @param {HTMLElement} root */
export function createMirror(root) {
  /** @typedef {{ line: string, node: Node, element: HTMLElement }} Entry */
  /** @type {Map<string, Entry>} */
  let entries = new Map();
  /** @type {string | null} */
  let pending = null;
  const decoder = new TextDecoder();

  function apply() {
    const [first, ...lines] = (pending ?? "").split("\n");
    pending = null;
    const hadFocus = document.hasFocus();
    const unchanged = new Map([...entries.values()].map((entry) => [entry.line, entry]));
    const former = entries;
    entries = new Map(lines.map((line) => {
      const entry = unchanged.get(line) ?? revise(line, former);
      return [entry.node.id, entry];
    }));
    mirror.busy = true;
    for (const [id, { element }] of former) {
      if (entries.get(id)?.element !== element) element.remove();
    }
    arrange();

    const { theme, lang, cursor, focus } = JSON.parse(first);
    document.documentElement.lang = lang;
    root.dataset.theme = theme;
    root.style.cursor = cursor;
    // An embed takes the focus from the page round it only when it is clicked.
    const focused = entries.get(focus)?.element;
    if ((hadFocus || mirror.clicked) && focused !== document.activeElement) {
      focused?.focus({ preventScroll: true });
      if (focused instanceof HTMLInputElement && focused.type === "text") focused.select();
    }
    mirror.busy = mirror.clicked = false;
  }

  /**
   * @param {string} line
   * @param {Map<string, Entry>} former
   */
  function revise(line, former) {
    /** @type {Node} */
    const node = JSON.parse(line);
    const old = former.get(node.id);
    const element = old?.node.role === node.role ? old.element : create(node);
    update(element, node);
    return { line, node, element };
  }

  /** Puts the elements in reading order. A dialog holds all that follows it, and all else is inert. */
  function arrange() {
    const all = [...entries.values()];
    const lastDialog = all.findLastIndex(({ node }) => node.role === "dialog");
    let parent = root;
    let place = root.firstElementChild;
    all.forEach(({ node, element }, index) => {
      if (element === place) place = element.nextElementSibling;
      else parent.insertBefore(element, place);
      element.toggleAttribute("inert", index < lastDialog && node.role !== "dialog");
      if (node.role === "dialog") [parent, place] = [element, element.firstElementChild];
    });
  }

  const mirror = {
    /** Set while the DOM is being changed, whose events are then not the user's. */
    busy: false,
    clicked: false,
    /**
     * @param {Uint8Array} buffer
     * @param {number} length
     */
    show(buffer, length) {
      if (pending === null) queueMicrotask(apply);
      pending = decoder.decode(buffer.subarray(0, length));
    },
    /**
     * Makes a control show the program's value again, which matters where it has refused the user's.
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
    href: node.role === "link" ? value : undefined,
    min: node.min,
    max: node.max,
  })) {
    if (text === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(text));
  }

  if (element instanceof HTMLSelectElement) {
    const options = node.options ?? [];
    if (String([...element.options].map((option) => [option.value, option.text])) !== String(options)) {
      element.replaceChildren(...options.map(([optionValue, text]) => new Option(text, optionValue)));
    }
    element.value = value;
  } else if (element instanceof HTMLInputElement && !("typing" in element.dataset) && element.value !== value) {
    element.value = value;
    if (element === document.activeElement) element.select();
  }
}
