'use client';

import { useState, type ReactNode } from 'react';
import type { DeskAdvert } from '../schema';
import { BulkBar } from './bulk-bar';
import { DeskRow } from './desk-row';

export function DeskList({ adverts }: { adverts: DeskAdvert[] }): ReactNode {
  const [ids, setIds] = useState<string[]>([]);
  const ticked = adverts.filter(({ _id }) => ids.includes(_id));
  const tick = (id: string, isTicked: boolean): void =>
    setIds((earlier) => [...earlier.filter((one) => one !== id), ...(isTicked ? [id] : [])]);

  return (
    <>
      <BulkBar
        ticked={ticked}
        isAllTicked={ticked.length === adverts.length}
        onTickAll={(isTicked) => setIds(isTicked ? adverts.map(({ _id }) => _id) : [])}
        onDone={(id) => tick(id, false)}
      />
      <div>
        {adverts.map((advert) => (
          <DeskRow
            key={advert._id}
            advert={advert}
            isTicked={ticked.includes(advert)}
            onTick={(isTicked) => tick(advert._id, isTicked)}
          />
        ))}
      </div>
    </>
  );
}
