// The <glass-net> element. It is a classic script, so that it loads from a server without CORS headers,
// and the figure runs in a frame, so that it shares neither styles nor storage with the post.
(() => {
  if (customElements.get("glass-net")) return;
  const site = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

  /** Browsers allow only a few WebGL contexts, so only so many figures keep their frame. */
  const mostLive = 4;
  /** @type {Set<GlassNet>} those with a frame, least recently used first */
  const live = new Set();
  /** Frames start one after another, so that the first one's download serves them all. */
  let queue = Promise.resolve();
  /** A frame that has loaded and stays silent for so many milliseconds is an error page. */
  const longestSilence = 5000;
  /** A frame that takes so many milliseconds to hand over its work has crashed. */
  const longestHandOver = 20_000;
  /** A figure that loses its context so often within so many milliseconds waits for a click. */
  const [mostLosses, lossMemory] = [3, 60_000];
  /** In a sandboxed post, whose frames are sandboxed too, no window has an origin. */
  const sandboxed = origin === "null" && parent !== window;
  /** A narrow column puts every panel but these below the plane. */
  const shortPanels = ["plane", "pad", "tools", "controls"];

  const styles = `
:host{display:block;container-type:inline-size}
:host([hidden]){display:none}
div{position:relative;box-sizing:border-box;height:440px;overflow:hidden}
div{border:1px solid #8884;border-radius:12px;background:#fff;color:#1a1d26}
.lesson{height:640px}
@container (width<518px){.tall{height:640px}}
iframe,button,img{position:absolute;inset:0;width:100%;height:100%;margin:0;padding:0;border:0}
button{background:inherit;color:inherit;font:500 14px system-ui,sans-serif;cursor:pointer}
button:focus-visible{outline:3px solid #2d4fd8;outline-offset:-3px}
img{object-fit:contain}
span{position:absolute;left:50%;top:50%;translate:-50% -50%;max-width:80%}
span{padding:14px 22px;border-radius:28px;background:#2d4fd8;color:#fff;box-shadow:0 4px 16px #0005}
p{margin:8px 0 0;font-size:.875em}
@media (prefers-color-scheme:dark){div{background:#191c25;color:#e9ebf1}}`;

  const neutralPoster = `data:image/svg+xml,${encodeURIComponent(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 120 100' stroke='#8892a6' stroke-linecap='round' opacity='.4'>"
    + "<path fill='none' stroke-width='.5' d='M24,38 60,22 96,50 60,78 24,62 60,22M24,38 60,78M24,38 60,50 24,62M60,50H96'/>"
    + "<path stroke-width='9' d='M24,38h0M24,62h0M60,22h0M60,50h0M60,78h0M96,50h0'/></svg>",
  )}`;

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   */
  const make = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

  /**
   * A post's content policy may forbid a style element, and Safari before 16.4 has nothing else.
   * @param {ShadowRoot} root
   */
  function addStyles(root) {
    if (!root.adoptedStyleSheets) {
      root.append(make("style", { textContent: styles }));
      return;
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
  }

  /** Ends a call that must be made again in a new frame. */
  class Interruption extends Error {
    epochsLeft = 0;
  }

  /** @typedef {(name: string, argument?: unknown) => Promise<any>} Call */
  /** @typedef {import("./embed.js").Cause} Cause */
  /** @typedef {{ kept: string, picture?: string, epochsLeft?: number }} State what a frame hands over */

  class GlassNet extends HTMLElement {
    #box = make("div");
    #poster = make("button");
    #picture = make("img", { alt: "" });
    #label = make("span");
    #caption = make("p");
    /** @type {Promise<Call> | null} */
    #connection = null;
    /** @type {string | null} the workspace that a figure without a frame will go on from */
    #kept = null;
    /** @type {Set<(reason: Error) => void>} */
    #waiting = new Set();
    #becomeReady = () => {};
    #hasBeenReady = false;
    #onScreen = false;
    /** Whether it has lost its context, and comes back as soon as it can be seen. */
    #comesBack = false;
    #recentLosses = 0;
    #comeBack = () => {
      if (this.#comesBack && this.#onScreen && !document.hidden) this.#start("call");
    };
    #observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
      if (this.#onScreen && this.#autoplays() && !prefersStill) this.#start("autoplay");
      this.#comeBack();
    });

    /** @type {Promise<void>} settled once the first frame is drawn */
    ready = new Promise((resolve) => { this.#becomeReady = resolve; });

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      addStyles(root);
      root.append(this.#box, this.#caption);
      this.#box.append(this.#poster);
      this.#poster.append(this.#picture, this.#label);
      this.#poster.onclick = (event) => {
        const byKeyboard = event.detail === 0;
        this.#start(this.#autoplays() ? "autoplay" : "poster", byKeyboard);
      };
    }

    connectedCallback() {
      this.#box.className = this.#sizeClass();
      this.#box.style.height = this.hasAttribute("height") ? `${parseInt(this.getAttribute("height") ?? "")}px` : "";
      this.#caption.textContent = this.getAttribute("caption") ?? "";
      this.#caption.hidden = !this.#caption.textContent;
      if (!this.#kept) this.#showPoster(this.#say("Try it", "试一试"), this.getAttribute("poster") ?? neutralPoster);
      this.#observer.observe(this);
      document.addEventListener("visibilitychange", this.#comeBack);
    }

    disconnectedCallback() {
      this.#observer.disconnect();
      document.removeEventListener("visibilitychange", this.#comeBack);
      this.#close();
    }

    /** The figure's size is settled before the program loads, so that the post never jumps. */
    #sizeClass() {
      const link = this.getAttribute("link") ?? "";
      const src = this.getAttribute("src") ?? "";
      if (this.hasAttribute("lesson") || /[#&]lesson=[1-9]/.test(link) || src.endsWith(".md")) return "lesson";
      // A scene of the gallery has words above it too.
      if (this.hasAttribute("gallery") || /(^|[#&])gallery=/.test(link)) return "lesson";
      const keys = new URLSearchParams(link.slice(link.indexOf("#") + 1));
      const show = this.getAttribute("show") ?? keys.get("show") ?? "";
      const panels = show.toLowerCase().match(/[a-z-]+/g) ?? [];
      return panels.every((panel) => shortPanels.includes(panel)) ? "" : "tall";
    }

    #autoplays() { return this.hasAttribute("autoplay") && this.getAttribute("autoplay") !== "false"; }

    /** @param {string | object} sceneOrLink */
    load(sceneOrLink) { return this.#call("load", sceneOrLink); }
    scene() { return this.#call("scene"); }
    link() { return this.#call("link"); }
    /** @param {Record<string, unknown>} settings */
    set(settings) { return this.#call("set", settings); }
    play() { return this.#call("play"); }
    pause() { return this.#call("pause"); }
    /** @param {number} epochs */
    train(epochs) { return this.#call("train", epochs); }
    /** @param {{vary?: Record<string, unknown[]>, repeats?: number, renew?: string, epochs?: number}} plan */
    sweep(plan) { return this.#call("sweep", plan); }
    status() { return this.#call("status"); }
    handIn() { return this.#call("handIn"); }

    /** @type {Call} */
    async #call(name, argument) {
      const connection = this.#connect("call");
      const call = await connection;
      // The frame may have gone to another figure meanwhile.
      if (connection !== this.#connection) return this.#call(name, argument);
      return call(name, argument).catch((error) => {
        if (!(error instanceof Interruption)) throw error;
        return this.#call(name, name === "train" ? error.epochsLeft : argument);
      });
    }

    /**
     * @param {string} english
     * @param {string} chinese
     */
    #say(english, chinese) { return (this.lang || navigator.language).startsWith("zh") ? chinese : english; }

    /**
     * @param {string} label
     * @param {string} [picture]
     */
    #showPoster(label, picture) {
      this.#label.textContent = label;
      if (picture) this.#picture.src = picture;
      this.#poster.hidden = false;
    }

    /**
     * @param {Cause} cause
     * @param {boolean} byKeyboard whether the focus, which is on the poster, must go on into the frame
     */
    async #start(cause, byKeyboard = false) {
      try {
        await this.#connect(cause);
        if (byKeyboard) this.#box.querySelector("iframe")?.focus();
      } catch {
        // The poster shows the failure.
      }
    }

    #markUsed() {
      if (!live.has(this)) return;
      live.delete(this);
      live.add(this);
    }

    /** @param {Cause} cause */
    #connect(cause) {
      this.#markUsed();
      if (this.#connection) return this.#connection;
      this.#comesBack = false;
      this.#label.textContent = this.#say("Loading…", "正在载入…");
      const connection = queue.then(() => this.#open(cause));
      this.#connection = connection;
      queue = connection.then(() => {}, (error) => {
        this.#close();
        this.#showPoster(error.message);
      });
      return connection;
    }

    /** @param {Cause} cause */
    async #open(cause) {
      const source = await this.#source();
      if (live.size >= mostLive) {
        const idle = [...live].filter((figure) => figure.#waiting.size === 0);
        const oldest = idle.find((figure) => !figure.#onScreen) ?? idle[0] ?? [...live][0];
        await oldest.#suspend();
      }
      const call = await this.#openFrame();
      const attributes = [...this.attributes].map(({ name, value }) => [name, value]);
      await call("start", { source, attributes, cause, kept: this.#kept });
      this.#kept = null;
      this.#poster.hidden = true;
      if (!this.#hasBeenReady) {
        this.#hasBeenReady = true;
        this.#becomeReady();
        this.dispatchEvent(new CustomEvent("ready"));
      }
      return call;
    }

    /** The post fetches its own scene file, which the frame's origin might not be allowed to. */
    async #source() {
      const src = this.getAttribute("src");
      if (!src) return this.getAttribute("link") ?? "";
      const response = await fetch(src).catch(() => null);
      const text = await response?.text().catch(() => undefined);
      if (!response?.ok || text === undefined) throw new Error(this.#say(`${src} could not be loaded.`, `无法载入 ${src}。`));
      return text;
    }

    /** @returns {Promise<Call>} */
    #openFrame() {
      const title = this.getAttribute("caption") ?? this.#say("Glassnet figure", "Glassnet 图示");
      const frame = make("iframe", { src: `${site}embed.html?element`, title });
      let failure = this.#say(`Glassnet could not be loaded from ${site}.`, `无法从 ${site} 载入 Glassnet。`);
      if (sandboxed) failure += this.#say(" This page's sandbox needs allow-same-origin.", "这个页面的沙盒需要 allow-same-origin。");
      else failure += this.#say(" Press to try again.", "点按可重试。");
      live.add(this);
      return new Promise((resolve, reject) => {
        const fail = () => reject(new Error(failure));
        // The frame hands over a private channel, so no other window can speak to either side.
        const listener = (/** @type {MessageEvent} */ event) => {
          const fromSite = event.origin === (sandboxed ? "null" : site.origin);
          if (event.source !== frame.contentWindow || !fromSite || !event.ports[0]) return;
          removeEventListener("message", listener);
          this.#waiting.delete(fail);
          resolve(this.#converse(event.ports[0]));
        };
        addEventListener("message", listener);
        this.#waiting.add(fail);
        frame.onload = () => {
          setTimeout(fail, longestSilence);
          // A frame that loads again has forgotten its channel.
          frame.onload = () => this.#close();
        };
        if (this.isConnected) this.#box.prepend(frame);
        else fail();
      });
    }

    /**
     * @param {MessagePort} port
     * @returns {Call}
     */
    #converse(port) {
      const connection = this.#connection;
      port.onmessage = ({ data }) => {
        if (data.lost) {
          queue = queue.then(() => (connection === this.#connection ? this.#recover() : undefined));
          return;
        }
        if (data.event === "change") this.#markUsed();
        this.dispatchEvent(new CustomEvent(data.event, { detail: data.detail }));
      };
      return (name, argument) => new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => {
          this.#waiting.delete(reject);
          port1.close();
          if (data.error) reject(new Error(data.error));
          else resolve(data.result);
        };
        port.postMessage({ name, argument }, [port2]);
        this.#waiting.add(reject);
      });
    }

    /** Gives up the frame, keeping the state and the last picture. */
    async #suspend() {
      this.#giveUpFrame(await this.#takeState("suspend"));
    }

    /** Takes the work, and the calls that are under way, from a frame without a context to a new one. */
    async #recover() {
      this.#recentLosses++;
      setTimeout(() => this.#recentLosses--, lossMemory);
      const state = await this.#takeState("interrupt");
      this.#comesBack = this.#recentLosses <= mostLosses;
      const goesOn = state && this.#comesBack;
      this.#giveUpFrame(state, goesOn ? Object.assign(new Interruption(), { epochsLeft: state.epochsLeft }) : undefined);
      this.#comeBack();
    }

    /**
     * Calls that come from now on wait for a new frame.
     * @param {"suspend" | "interrupt"} how
     * @returns {Promise<State | null | undefined>}
     */
    #takeState(how) {
      const connection = this.#connection;
      this.#connection = null;
      const tooLate = new Promise((resolve) => setTimeout(resolve, longestHandOver));
      return Promise.race([connection?.then((call) => call(how)).catch(() => null), tooLate]);
    }

    /**
     * @param {State | null | undefined} state
     * @param {Error} [reason] ends the calls that are under way
     */
    #giveUpFrame(state, reason) {
      // A call that came meanwhile has queued a new connection.
      const next = this.#connection;
      this.#close(reason);
      this.#connection = next;
      if (!state) return;
      this.#kept = state.kept;
      this.#showPoster(this.#say("▶ Continue", "▶ 继续"), state.picture);
    }

    #close(reason = new Error(this.#say("The figure was closed.", "图示已关闭。"))) {
      live.delete(this);
      this.#connection = null;
      this.#box.querySelector("iframe")?.remove();
      this.#showPoster(this.#say("Try it", "试一试"));
      for (const reject of this.#waiting) reject(reason);
      this.#waiting.clear();
    }
  }

  customElements.define("glass-net", GlassNet);
})();
