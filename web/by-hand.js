// Shows a text or a picture to copy by hand, where the browser will not copy or save it.
import { say } from "./words.js";

/** A longer text is of no use on a clipboard, and would hold up a phone. */
const longestText = 2_000_000;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function make(tag, id, properties = {}) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.setAttribute("data-id", id);
  return element;
}

/**
 * @param {string} note
 * @param {HTMLElement[]} content
 * @param {HTMLElement[]} actions
 */
function showDialog(note, content, actions) {
  const dialog = make("dialog", "by-hand", { id: "by-hand", ariaLabel: note });
  dialog.dataset.theme = document.getElementById("mirror")?.dataset.theme;
  const close = make("button", "by-hand-close", { textContent: say("close"), onclick: () => dialog.close() });
  const row = document.createElement("div");
  row.append(...actions, close);
  dialog.append(make("p", "by-hand-note", { textContent: note }), ...content, row);
  // The program listens on the window, and must not take these for its own.
  for (const name of ["keydown", "paste", "drop", "pointermove", "pointerup"]) {
    dialog.addEventListener(name, (event) => event.stopPropagation());
  }
  dialog.onclose = () => dialog.remove();
  document.getElementById("by-hand")?.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} text */
function textWithButton(text) {
  const field = make("textarea", "by-hand-text", { value: text, readOnly: true, ariaLabel: say("textToCopy") });
  field.onfocus = () => field.setSelectionRange(0, text.length, "backward");
  const button = make("button", "by-hand-copy", { textContent: say("copy"), className: "primary" });
  button.onclick = () => {
    field.focus();
    // The old way to copy needs neither HTTPS nor a permission.
    if (document.execCommand("copy")) button.textContent = say("copied");
  };
  return { field, button };
}

/** @param {string} text */
export function showText(text) {
  const { field, button } = textWithButton(text);
  showDialog(say("noClipboard"), [field], [button]);
}

/**
 * Returns null for a file that is not text, or is too long.
 * @param {Blob} file
 */
async function textOf(file) {
  if (file.size > longestText) return null;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return null;
  }
}

/**
 * A long press saves a picture from such an address, but not from a Blob's.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function dataAddress(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {File} file
 * @param {string} reason why it may not be saved
 * @param {() => void} download tries all the same
 */
export async function showFile(file, reason, download) {
  const retry = make("button", "by-hand-download", { textContent: say("tryDownload"), onclick: download });
  if (["image/png", "image/gif"].includes(file.type)) {
    const picture = make("img", "by-hand-picture", { src: await dataAddress(file), alt: file.name });
    showDialog(`${reason} ${say("holdPicture")}`, [picture], [retry]);
    return;
  }
  const text = await textOf(file);
  if (text === null) {
    showDialog(`${reason} ${say("openElsewhere")}`, [], [retry]);
    return;
  }
  const { field, button } = textWithButton(text);
  showDialog(`${reason} ${say("copyFile").replace("{0}", () => file.name)}`, [field], [button, retry]);
}
