// Starts a figure: inside a <glass-net> element, which says what to show, or in a plain iframe.
import { hasKept } from "./context.js";
import { start } from "./start.js";
import { say } from "./words.js";

/** @typedef {"autoplay" | "poster" | "call"} Cause what started a figure */

const query = new URLSearchParams(location.search);
if (query.has("element") && parent !== window) serveElement();
else offerToPlay();

/**
 * @param {string} source
 * @param {string[][]} attributes
 * @param {Cause} cause
 * @param {(event: string) => void} announce
 * @param {() => void} [onLoss]
 */
function startFigure(source, attributes, cause, announce, onLoss) {
  const ownAttributes = [["autoplay", String(cause === "autoplay")], ["started-by", cause]];
  return start({ embedded: true, source, attributes: [...attributes, ...ownAttributes], announce, onLoss });
}

/** Serves the element in the parent page, through a channel that only it is given. */
function serveElement() {
  const { port1, port2 } = new MessageChannel();
  /** @type {ReturnType<typeof start>} */
  let figure;

  /** @param {string} event */
  const announce = (event) => figure.api.status().then((detail) => port1.postMessage({ event, detail }));

  /** @type {Record<string, (argument: any) => Promise<unknown>>} */
  const ownCalls = {
    async start({ source, attributes, cause, kept }) {
      figure = startFigure(source, attributes, kept ? "call" : cause, announce, () => port1.postMessage({ lost: true }));
      await figure.api.ready;
      if (kept) await figure.call("resume", kept);
    },
    async suspend() {
      const kept = await figure.call("suspend");
      return { kept, picture: figure.picture() };
    },
    /** Is suspend for a figure that will go on at once, and so says what is left of a call of train. */
    async interrupt() {
      const epochsLeft = await figure.call("interrupt");
      return { epochsLeft, kept: await figure.call("suspend") };
    },
  };

  port1.onmessage = ({ data: { name, argument }, ports: [reply] }) => {
    const answer = Object.hasOwn(ownCalls, name) ? ownCalls[name](argument) : figure.call(name, argument);
    answer.then(
      (result) => reply.postMessage({ result }),
      (error) => reply.postMessage({ error: error.message }),
    );
  };
  parent.postMessage("glassnet", "*", [port2]);
}

/** Loads the program only once the reader asks for it, or the author did with ?autoplay. */
function offerToPlay() {
  const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  const button = /** @type {HTMLButtonElement} */ (loading.querySelector("button"));

  function load() {
    loading.classList.remove("waiting");
    button.hidden = true;
    const source = location.hash.length > 1 ? location.hash : "";
    const figure = startFigure(source, [], query.has("autoplay") ? "autoplay" : "poster", () => {});
    Object.assign(window, { glassnet: figure.api });
  }

  const autoplays = query.has("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (autoplays || hasKept()) {
    load();
    return;
  }
  button.textContent = say("tryIt");
  loading.classList.add("waiting");
  button.hidden = false;
  loading.addEventListener("click", load, { once: true });
}
