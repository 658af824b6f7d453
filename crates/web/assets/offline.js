// The service worker. Each version of the site has a cache of its own, filled whole or not at all.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `hanbeon ${scope} `;
const CACHE = `${FAMILY}__VERSION__`;

const VERSIONED = [
  "style.css",
  "start-page.js",
  "start-worker.js",
  "zoom.js",
  "hanbeon_bg.wasm",
  "hanbeon_rest.wasm",
  "tutor.js",
  "tutor_bg.wasm",
  "reader.js",
  "reader_bg.wasm",
  "start-press.js",
  "press.js",
  "press_bg.wasm",
  "studio.css",
  "start-studio.js",
  "analysis.js",
  "analysis-worker.js",
  "analyst_simd.js",
  "analyst_simd_bg.wasm",
  "studio.js",
  "studio_bg.wasm",
  "workbench.css",
  "start-workbench.js",
  "proof-worker.js",
  "workbench.js",
  "workbench_bg.wasm",
];
const FILES = [
  ...VERSIONED.map((file) => `${file}?v=__VERSION__`),
  ...[
    "index.html",
    "studio.html",
    "workbench.html",
    "double-tap.js",
    "follow-settings.js",
    "app.webmanifest",
    "icon.svg",
    "icon-192.png",
    "icon-512.png",
    "libre-franklin.woff2",
    "shapes.woff2",
    "print-regular.otf",
  ],
];

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  const fresh = (/** @type {string} */ file) => new Request(file, { cache: "no-cache" });
  const lessons = await fetch(fresh("learn/files.txt")).then((list) => list.text());
  await cache.addAll([...FILES, ...lessons.split("\n")].map(fresh));
  await worker.skipWaiting();
}

/**
 * The version before this one stays, for the pages that are still running it.
 * @returns {Promise<void>}
 */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  if (address.endsWith(".html")) {
    // A copy, because some hosts redirect such addresses, and a page must not arrive redirected.
    const page = await cache.match(address);
    return page ? new Response(page.body, page) : fetch(request);
  }
  return (await cache.match(request)) ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
