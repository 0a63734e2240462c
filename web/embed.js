// Starts a figure: inside a <glass-net> element, which says what to show, or in a plain iframe.
import { start } from "./start.js";
import { say } from "./words.js";

/** @typedef {"autoplay" | "poster" | "call"} Cause what started a figure */
/** @typedef {{ scene: any, playing: boolean }} Kept the state of a figure that has given up its frame */

const query = new URLSearchParams(location.search);
if (query.has("element") && parent !== window) serveElement();
else offerToPlay();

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
      const autoplay = ["autoplay", String(cause !== "call" && !kept)];
      figure = start({ embedded: true, source, attributes: [...attributes, autoplay], announce });
      await figure.api.ready;
      if (!kept) return;
      kept.scene.settings.autoplay = kept.playing;
      await figure.call("resume", kept.scene);
    },
    async suspend() {
      const { playing } = await figure.api.status();
      await figure.api.pause();
      return { kept: { playing, scene: await figure.api.scene() }, picture: figure.picture() };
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

  function play() {
    loading.classList.remove("waiting");
    button.hidden = true;
    const source = location.hash.length > 1 ? location.hash : "";
    const figure = start({ embedded: true, source, attributes: [["autoplay", "true"]], announce() {} });
    Object.assign(window, { glassnet: figure.api });
  }

  if (query.has("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    play();
    return;
  }
  button.textContent = say("play");
  loading.classList.add("waiting");
  button.hidden = false;
  loading.addEventListener("click", play, { once: true });
}
