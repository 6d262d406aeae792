import { command, mongoProcesses } from './mongo-processes';
import type { Defer } from './stage';
import { until } from './until';

const NAME = 'three';

/** A replica set of three on loopback, with MongoDB's default election timeout. */
export async function startThreeNodes(defer: Defer) {
  const { addReplicaSet, kill, start } = await mongoProcesses(defer);
  const hosts = await addReplicaSet(NAME, 3);

  /** The primary, once the other two follow it. */
  const whole = () =>
    until('the replica set is whole', async () => {
      const states = await Promise.all(hosts.map((host) => command(host, { hello: 1 })));
      const followers = states.filter((state) => state?.secondary);
      return followers.length === 2 && hosts.find((_, at) => states[at]?.isWritablePrimary);
    }) as Promise<string>;
  await whole();

  return { uri: `mongodb://${hosts.join()}/rastro?replicaSet=${NAME}`, whole, kill, start };
}
