import { provideReplicaSet } from './replica-set';

export default async function setUp() {
  Object.assign(globalThis, { removeReplicaSet: await provideReplicaSet() });
  // Test files run in this process with `--runInBand`, and would share what it has read.
  Reflect.deleteProperty(globalThis, 'rastroSingletons');
}
