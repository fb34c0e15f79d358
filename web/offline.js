// Registers the service worker, and tells the page when a new version of the site is ready.

const ASK_AT_MOST_EVERY_MS = 10 * 60 * 1000;

/** @type {ServiceWorkerRegistration} */
let registration;

/** @param {() => void} onUpdate */
export async function workOffline(onUpdate) {
  const ownVersion = document.querySelector('meta[name="version"]')?.getAttribute("content");
  try {
    // Another tab may take the update, or this page may have come stale from the HTTP cache.
    navigator.serviceWorker.onmessage = ({ data }) => data.version === ownVersion || onUpdate();
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    return; // No service workers here, as on plain HTTP: the page works online.
  }
  if (!registration) return;
  learnRedirect(registration.scope);

  const offerWaiting = () => registration.waiting && registration.active && onUpdate();
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerWaiting);
  registration.onupdatefound = watchInstall;
  watchInstall();
  offerWaiting();

  let asked = -Infinity;
  const askForUpdate = () => {
    if (document.hidden || performance.now() - asked < ASK_AT_MOST_EVERY_MS) return;
    asked = performance.now();
    registration.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", askForUpdate);
  if (!registration.installing) askForUpdate();
}

/**
 * The address without its last slash lies outside the service worker's scope. Offline, only the
 * host's redirect in the HTTP cache can lead from there.
 * @param {string} scope
 */
function learnRedirect(scope) {
  if (new URL(scope).pathname !== "/") fetch(scope.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("take over");
}

/**
 * Has the service worker store a part that a first visit leaves out.
 * @param {"editor" | "searcher"} part
 */
export async function keepOffline(part) {
  (await navigator.serviceWorker?.ready)?.active?.postMessage(`keep the ${part}`);
}
