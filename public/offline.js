// The offline page stands at the address that was asked for, so reloading it goes there.
const RETRY_MS = 5000;

/** It asks first, since a proxy's error page would take this one's place and try no more. */
async function retry() {
  if (document.hidden) return;
  const signal = AbortSignal.timeout(3 * RETRY_MS);
  const answer = await fetch('/api/health', { cache: 'no-store', signal }).catch(() => undefined);
  if (!answer?.ok) return;
  clearInterval(timer);
  location.reload();
}

const timer = setInterval(retry, RETRY_MS);
window.addEventListener('online', retry);
document.addEventListener('visibilitychange', retry);
