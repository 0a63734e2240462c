// Files and the clipboard.

/** The most that is read of a file, in megabytes. internal/host/files.go has the same limit. */
const largestFile = 128;

/** @typedef {import("./bridge.js").Program} Program */

/**
 * @param {File | undefined} file
 * @param {Program} program
 */
async function open(file, program) {
  if (!file) return;
  if (file.size > largestFile * 2 ** 20) {
    program.report("host.too-large", String(largestFile), true);
    return;
  }
  await file.arrayBuffer().then(
    (buffer) => program.open(file.name, new Uint8Array(buffer)),
    (error) => program.report("host.open-failed", String(error), true),
  );
}

/**
 * Opens what is dropped or pasted on the page.
 * @param {Program} program
 */
export function watchFiles(program) {
  /** @param {DataTransfer | null} transfer */
  function receive(transfer) {
    const text = transfer?.getData("text/plain");
    if (transfer?.files.length) open(transfer.files[0], program);
    else if (text) program.open("", new TextEncoder().encode(text));
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) receive(event.clipboardData);
  });
}

// One lasting element, since Safari forgets a picker whose element has been collected.
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {Program} program */
export function pickFile(program) {
  picker.value = "";
  picker.onchange = () => open(picker.files?.[0], program);
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} text
 * @param {Program} program
 */
export function copy(text, program) {
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(
    () => program.report("host.copied", "", false),
    () => program.report("host.copy-refused", "", true),
  );
}
