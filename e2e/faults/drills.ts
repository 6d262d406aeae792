import { killDuringDeletion } from './account-deletion';
import { killDuringSteps } from './deal-steps';
import { freezeDatabase, killDatabase, killServer, takeMailAway, turnsPeopleAway } from './faults';
import { killWhileNotifying } from './price-cuts';
import {
  killShard,
  requireBackup,
  requirePhotosOnBothShards,
  shardPhotos,
  startCluster,
} from './shards';
import { mountSmallDisk } from './small-disk';
import { setStage, type Defer, type Stage } from './stage';
import { startThreeNodes } from './three-nodes';

export interface Drill {
  /** Otherwise the server must answer every request. */
  killsServer?: true;
  run(defer: Defer): Promise<Stage>;
}

export const drills: Record<string, Drill> = {
  server: {
    killsServer: true,
    async run(defer) {
      const stage = await setStage(defer);
      for (let kills = 0; kills < 20; kills++) await killServer(stage);
      return stage;
    },
  },

  database: {
    async run(defer) {
      const stage = await setStage(defer);
      for (let kills = 0; kills < 3; kills++) await killDatabase(stage);
      await freezeDatabase(stage, 4);
      return stage;
    },
  },

  primary: {
    async run(defer) {
      const nodes = await startThreeNodes(defer);
      const stage = await setStage(defer, { MONGODB_URI: nodes.uri });
      const primary = await nodes.whole();
      await nodes.kill(primary);
      await stage.crowd.carriesOn();
      await nodes.start(primary);
      await nodes.whole();
      return stage;
    },
  },

  shards: {
    async run(defer) {
      const cluster = await startCluster(defer);
      const stage = await setStage(defer, { MONGODB_URI: cluster.uri });
      const shards = await shardPhotos(stage);
      await stage.crowd.carriesOn();
      for (const name of shards) await killShard(stage, cluster, name);
      await requirePhotosOnBothShards(stage);
      await requireBackup(stage);
      return stage;
    },
  },

  mail: {
    async run(defer) {
      const stage = await setStage(defer);
      await takeMailAway(stage, 2);
      return stage;
    },
  },

  disk: {
    async run(defer) {
      const disk = mountSmallDisk(defer);
      const stage = await setStage(defer, { DATA_DIR: disk.folder });
      disk.fill();
      // The journal has its room already, so MongoDB would notice only at its next checkpoint,
      // up to a minute away. This asks for one now.
      const checkpoint = stage.db.admin().command({ fsync: 1 });
      await Promise.all([turnsPeopleAway(stage, 6), checkpoint.catch(() => undefined)]);
      disk.free();
      return stage;
    },
  },

  deals: {
    killsServer: true,
    async run(defer) {
      const stage = await setStage(defer);
      await killDuringSteps(stage, 8);
      return stage;
    },
  },

  notifications: {
    killsServer: true,
    async run(defer) {
      const stage = await setStage(defer);
      await killWhileNotifying(stage, defer, 2);
      return stage;
    },
  },

  deletion: {
    killsServer: true,
    async run(defer) {
      const stage = await setStage(defer);
      for (const step of ['chats', 'adverts', 'photos'] as const) {
        await killDuringDeletion(stage, step);
      }
      return stage;
    },
  },
};
