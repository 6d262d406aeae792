const PAUSE_MS = 1500;

/** Waits for `work`, and for any typing begun meanwhile to pause, so that half a price is not sent. */
export async function afterTyping<Result>(
  work: Promise<Result> | undefined,
): Promise<Result | undefined> {
  let quietAt = 0;
  const onInput = (): void => void (quietAt = Date.now() + PAUSE_MS);
  addEventListener('input', onInput);
  try {
    const result = await work;
    while (Date.now() < quietAt)
      await new Promise((resume) => setTimeout(resume, quietAt - Date.now()));
    return result;
  } finally {
    removeEventListener('input', onInput);
  }
}
