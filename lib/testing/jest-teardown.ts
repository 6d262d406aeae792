export default async function tearDown() {
  await (globalThis as { removeReplicaSet?: () => Promise<void> }).removeReplicaSet?.();
}
