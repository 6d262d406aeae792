import { provideReplicaSet } from './replica-set';

export default async function setUp() {
  Object.assign(globalThis, { removeReplicaSet: await provideReplicaSet() });
}
