import { mongo } from 'mongoose';
import { isDatabaseAway } from './database';

const inBulk = (error: Error) => new mongo.MongoBulkWriteError(error, {} as never);
const network = new mongo.MongoNetworkError('read ECONNRESET');
const steppedDown = new mongo.MongoServerError({ message: 'not primary', code: 10107 });
const duplicate = new mongo.MongoServerError({ message: 'duplicate', code: 11000 });

test.each([
  [network, true],
  [steppedDown, true],
  [duplicate, false],
  [new TypeError('ours'), false],
])('whether %p means an outage, alone or inside a bulk write: %s', (error, isAway) => {
  expect([isDatabaseAway(error), isDatabaseAway(inBulk(error))]).toEqual([isAway, isAway]);
});
