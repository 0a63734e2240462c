// The service worker. It keeps one whole build, so that the site works offline and never mixes two.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ build: string, files: Record<string, string> }} each file's address and hash, which the build writes here */
const { build, files } = JSON.parse("SITE_CONTENTS");
const prefix = `glassnet ${worker.registration.scope} `;

/** A file that is not this build's fails its hash, and the installation with it. */
async function install() {
  const cache = await caches.open(prefix + build);
  await Promise.all(Object.entries(files).map(async ([address, integrity]) => {
    const response = await fetch(address, { integrity, cache: "no-cache" });
    // A page cannot be answered with a response that was redirected, so it is made anew.
    await cache.put(address, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }));
  }));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== prefix + build) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const navigating = request.mode === "navigate";
  // A newer build waits until no page uses this one. The reload of the only page is such a moment.
  if (request.destination === "document" && worker.registration.waiting && (await worker.clients.matchAll()).length <= 1) {
    worker.registration.waiting.postMessage("take over");
    // A Refresh header would not do: at an address with a fragment it only scrolls.
    return new Response("<script>setTimeout(() => location.reload(), 200)</script>", { headers: { "Content-Type": "text/html" } });
  }
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(address, { cacheName: prefix + build, ignoreSearch: navigating })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const { scope } = worker.registration;
  const path = url.slice(scope.length).replace(/[?#].*/, "").replace(/index\.html$/, "");
  // The site may share its folder with a blog, whose pages are none of our business.
  if (method === "GET" && url.startsWith(scope) && Object.keys(files).some((address) => address.replace(/^\.\/|\?.*/g, "") === path)) {
    event.respondWith(answer(event.request));
  }
});
