// Keeps a whole edition for playing offline. It is the same for every edition: edition.json says what to keep.
//
// Folders are named after their content, so old and new files lie side by side. An edition counts once its list
// is stored, which happens last, and a page keeps the edition that it was opened with. The voice is listed
// apart, by language, since only a device that has none of its own keeps it.

/** @typedef {{ path: string, type: string, size: number, sha256: string, first: boolean }} Listed */
/** @typedef {{ page: string, files: Listed[], voices?: Record<string, Listed[]> }} Edition */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `barnful:${new URL(ROOT).pathname}`;
const LIST = `${ROOT}edition.json`;
const OUR_FILE = /^(page|python|game|voice)-[0-9a-f]{16}\//;
const AT_ONCE = 4;
const SILENCE_MS = 20_000;
const REPORT_EVERY_MS = 150;
/** @type {Record<string, string>} What becomes of the copy after an error of this name. */
const FAILURES = { QuotaExceededError: "full", DataError: "altered" };

/** @type {Map<string, Client>} */
const pages = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** @type {Map<string, number>} How many bytes of each file are here. */
const arrived = new Map();
/** @type {Promise<Edition> | undefined} */
let listing;
/** @type {Promise<void> | undefined} */
let updating;
/** @type {Listed[]} */
let wanted = [];
let copy = "unknown";
let reportedAt = 0;
/** @type {string | null} The language in which a page last said that it needs the voice. */
let neededVoice = null;
/** @type {Record<string, string>} What has become of each language's voice, in the words of `copy`. */
const voices = {};

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

async function keptPaths() {
  const requests = await (await caches.open(CACHE)).keys();
  return new Set(requests.map((request) => request.url.slice(ROOT.length)));
}

/** The stored edition, unless the browser has thrown a part of it away. @returns {Promise<Edition | undefined>} */
async function wholeEdition() {
  /** @type {[Edition | undefined, Set<string>]} */
  const [edition, paths] = await Promise.all([kept(LIST).then((list) => list?.json()), keptPaths()]);
  return edition?.files.every(({ path }) => paths.has(path)) ? edition : undefined;
}

/** @param {Edition} edition */
const allFiles = (edition) => [...edition.files, ...Object.values(edition.voices ?? {}).flat()];

/** The languages whose voice is stored whole. @param {Edition | undefined} edition @param {Set<string>} paths */
const keptVoices = (edition, paths) =>
  Object.entries(edition?.voices ?? {})
    .filter(([, files]) => files.every(({ path }) => paths.has(path)))
    .map(([language]) => language);

function report() {
  /** @param {Listed[]} files */
  const share = (files) =>
    files.reduce((sum, { path }) => sum + (arrived.get(path) ?? 0), 0) /
    (files.reduce((sum, { size }) => sum + size, 0) || 1);
  const shares = { whole: share(wanted), firstMove: share(wanted.filter((file) => file.first)) };
  reportedAt = Date.now();
  for (const page of pages.values())
    page.postMessage({ copy, voices, busy: Boolean(updating), halfWay: wanted.length > 0, ...shares });
}

/** A link that has gone quiet may never fail by itself. @param {string} path @param {RequestCache} cache */
async function fetchBytes(path, cache) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), SILENCE_MS);
  try {
    const response = await fetch(ROOT + path, { cache, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let size = 0, chunk = await reader.read(); chunk.value; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), SILENCE_MS);
      chunks.push(chunk.value);
      size += chunk.value.length;
      arrived.set(path, size);
      if (Date.now() - reportedAt > REPORT_EVERY_MS) report();
    }
    return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Listed} file */
async function download({ path, type, sha256 }) {
  if (await kept(ROOT + path)) return;
  // The browser's own cache may hold a hotel's login page under this name.
  let content = await fetchBytes(path, "default");
  if ((await hashOf(content)) !== sha256) {
    content = await fetchBytes(path, "reload");
    // Some hosts shrink pictures, and a shrunk picture does no harm. Changed code is never stored.
    const isPicture = type.startsWith("image/") && content.type.startsWith("image/") && content.size > 0;
    if (isPicture) type = content.type;
    else if ((await hashOf(content)) !== sha256)
      throw new DOMException(path, content.type.startsWith("text/html") ? "NetworkError" : "DataError");
  }
  const headers = { "Content-Type": type, "Barnful-Stored": "whole" };
  return (await caches.open(CACHE)).put(ROOT + path, new Response(content, { headers }));
}

/** @param {Blob} content */
async function hashOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Listed} file */
function keep(file) {
  const running = downloads.get(file.path) ?? download(file).finally(() => downloads.delete(file.path));
  downloads.set(file.path, running);
  return running;
}

function latestList() {
  listing ??= fetchBytes("edition.json", "no-cache").then((bytes) => new Response(bytes).json());
  return listing;
}

/** @param {Listed[]} files */
async function keepAll(files) {
  const drain = async () => {
    for (let file = files.pop(); file; file = files.pop()) await keep(file);
  };
  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, drain));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

async function storeLatest() {
  const [stored, paths] = await Promise.all([wholeEdition(), keptPaths()]);
  if (stored || ["unknown", "stored"].includes(copy)) copy = stored ? "stored" : "coming";
  const spoken = keptVoices(stored, paths);
  for (const language in voices) if (voices[language] === "stored") delete voices[language];
  for (const language of spoken) voices[language] = "stored";
  report();
  const edition = await latestList();
  // A new edition takes over only with the voices that the old one had, so that it speaks offline too.
  const languages = () => [...new Set(neededVoice ? [...spoken, neededVoice] : spoken)];
  const voiceFiles = () => languages().flatMap((language) => edition.voices?.[language] ?? []);
  const lacking = (/** @type {Listed[]} */ files) => files.filter(({ path }) => !paths.has(path));
  if (stored?.page === edition.page && !lacking(voiceFiles()).length) return;
  wanted = [...edition.files, ...voiceFiles()];
  for (const { path, size } of wanted) if (paths.has(path)) arrived.set(path, size);
  if (copy === "stalled" || copy === "altered") copy = "coming";
  await keepAll(lacking(edition.files.filter((file) => file.first)));
  // By now the page will have said whether it needs the voice.
  const later = languages();
  wanted = [...edition.files, ...voiceFiles()];
  await keepAll(lacking(wanted.filter((file) => !file.first)));
  await (await caches.open(CACHE)).put(LIST, new Response(JSON.stringify(edition)));
  for (const language of later) voices[language] = "stored";
  [copy, wanted] = ["stored", []];
}

function update() {
  updating ??= storeLatest()
    .catch((error) => {
      const failure = FAILURES[error?.name] ?? "stalled";
      if (copy !== "stored") copy = failure;
      if (neededVoice && voices[neededVoice] !== "stored") voices[neededVoice] = failure;
    })
    .finally(() => {
      updating = listing = undefined;
      report();
    });
  return updating;
}

/** Only when one page is open, since only that one has said what it uses. @param {string[]} inUse folders */
async function clearAway(inUse) {
  const open = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const edition = await wholeEdition();
  if (!edition || updating || open.filter((page) => page.url.startsWith(ROOT)).length !== 1) return;
  const needed = new Set([...inUse, ...[...allFiles(edition), ...wanted].map(({ path }) => path.split("/")[0])]);
  const cache = await caches.open(CACHE);
  for (const path of await keptPaths()) {
    if (OUR_FILE.test(path) && !needed.has(path.split("/")[0])) await cache.delete(ROOT + path);
  }
}

/** @param {Request} request */
async function startPage(request) {
  const edition = await wholeEdition().catch(() => undefined);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return edition
    ? new Response(edition.page, { headers })
    : fetch(request.url, { cache: "no-cache", redirect: "manual" });
}

/** @param {Request} request @param {string} path */
async function file(request, path) {
  const stored = await kept(ROOT + path);
  if (stored) return stored;
  try {
    update();
    const listed = allFiles(await latestList()).find((each) => each.path === path);
    if (listed) await keep(listed);
  } catch {
    // With the storage full, the game can still be played online.
  }
  return (await kept(ROOT + path)) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  // Where a browser can, it takes the page's many small files from the cache without asking this script.
  const routing = /** @type {{ addRoutes?: (rule: object) => Promise<void> }} */ (event);
  routing.addRoutes?.({ condition: { urlPattern: "page-*" }, source: { cacheName: CACHE } }).catch(() => {});
  worker.skipWaiting();
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.source instanceof Client) pages.set(event.source.id, event.source);
  if (event.data.voice !== undefined) neededVoice = event.data.voice;
  if (copy !== "unknown") report();
  // An update that was already under way may have heard of the voice too late.
  const updated = update().then(() => (neededVoice && !voices[neededVoice] ? update() : undefined));
  event.waitUntil(updated.then(() => clearAway(event.data.folders)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/, "");
  if (OUR_FILE.test(path)) event.respondWith(file(request, path));
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(startPage(request));
    // Not only when the page asks: an edition whose page is broken must be replaced too.
    event.waitUntil(new Promise((resolve) => setTimeout(resolve, 2000)).then(update));
  }
});
