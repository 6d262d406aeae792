// Shows pushes, and a page of its own when the site cannot be reached. It keeps that page with its
// drawing and script, and nothing else: no answer to a member is ever stored.
const CACHE = 'offline';
const OFFLINE_PAGE = `/offline${location.search}`;
const ITS_FILES = ['/art/empty-lamp.svg', '/offline.js'];

async function keepOfflinePage() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    [OFFLINE_PAGE, ...ITS_FILES].map((url) => new Request(url, { credentials: 'omit' })),
  );
}

/** The preloaded answer set out while this worker was still starting. */
async function load({ request, preloadResponse }, standIn) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return (await caches.match(standIn, { ignoreVary: true })) ?? Response.error();
  }
}

/** Another tab is never taken over, since it may hold a form that is half filled in. */
async function openPage(url) {
  const showing = (await self.clients.matchAll()).find((tab) => tab.url === url);
  await (showing ? showing.focus() : self.clients.openWindow(url));
}

self.addEventListener('install', (event) => {
  event.waitUntil(keepOfflinePage().then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(
    Promise.all([self.registration.navigationPreload?.enable(), self.clients.claim()]),
  );
});

self.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request;
  const file = ITS_FILES.find((path) => url === location.origin + path);
  if (mode === 'navigate' && method === 'GET') event.respondWith(load(event, OFFLINE_PAGE));
  else if (file) event.respondWith(load(event, file));
});

self.addEventListener('push', (event) => {
  const { title, body, url, tag } = event.data.json();
  const look = { icon: '/icons/192.png', badge: '/icons/badge.png' };
  event.waitUntil(
    self.registration.showNotification(title, {
      ...look,
      body,
      tag,
      renotify: !!tag,
      data: { url },
    }),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});
