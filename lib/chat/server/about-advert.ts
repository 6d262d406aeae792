import { Types, type ClientSession } from 'mongoose';
import type { AdvertChange } from '@/lib/adverts/server/changes';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { chatNotFound } from './access';
import { Chats, STARTED, stillKept } from './model';

export interface ChatAboutAdvert {
  chatId: string;
  /** The one who does not own the advert. */
  memberId: string;
}

/** The chats that an advert's owner can see, latest activity first. */
export async function chatsAbout(advertId: string): Promise<ChatAboutAdvert[]> {
  const chats = await Chats.find({ advertId, activeAt: stillKept(), $or: STARTED })
    .sort({ activeAt: -1 })
    .hint({ advertId: 1, openerId: 1 })
    .lean();
  return chats.map(({ _id, openerId }) => ({
    chatId: _id.toString(),
    memberId: openerId.toString(),
  }));
}

export async function hasWrittenAbout(memberId: string, advertIds: string[]): Promise<boolean> {
  const theirs = { advertId: { $in: advertIds }, openerId: memberId };
  return !!(await Chats.exists({ ...theirs, seq: { $gt: 0 }, activeAt: stillKept() }));
}

/**
 * Counts something other than a message, such as a deal's step, as activity: the chat is created if
 * need be, both members see it, and it is kept from now. The caller checks blocks. Returns its id.
 */
export async function keepChatAlive(
  advert: { _id: string; name: string; ownerId: string },
  memberId: string,
  session?: ClientSession,
): Promise<string> {
  const sides = [memberId, advert.ownerId].map((id) => ({
    userId: new Types.ObjectId(id),
    readSeq: 0,
  }));
  const $set = {
    advertName: { $ifNull: ['$advertName', { $literal: advert.name }] },
    sides: { $ifNull: ['$sides', sides] },
    seq: { $ifNull: ['$seq', 0] },
    // The chat now outlives its last message, whose preview must still expire on time.
    last: { $cond: ['$last', { $mergeObjects: [{ sentAt: '$activeAt' }, '$last'] }, '$$REMOVE'] },
    hasSteps: true,
    activeAt: { $max: ['$activeAt', new Date()] },
  };
  const chat = await Chats.findOneAndUpdate(
    { advertId: advert._id, openerId: memberId },
    [{ $set }, { $unset: 'removedBy' }],
    { upsert: true, updatePipeline: true, returnDocument: 'after', projection: '_id', session },
  )
    .lean()
    .orFail(chatNotFound);
  return chat._id.toString();
}

/** Open rooms and lists show an advert's name, price and state. */
export async function tellOfChangedAdverts(
  changes: AdvertChange[],
  session: ClientSession,
): Promise<void> {
  const advertIds = changes.flatMap(({ advertId, before }) => (before ? advertId : []));
  if (advertIds.length === 0) return;
  const chats = await Chats.find(
    { advertId: { $in: advertIds } },
    { sides: 1 },
    { session },
  ).lean();
  const memberIds = chats.flatMap(({ sides }) => sides.map(({ userId }) => userId.toString()));
  tellMembers([...new Set(memberIds)], 'chats', session);
}

export async function forgetExpiredPreviews(): Promise<void> {
  await Chats.updateMany({ 'last.sentAt': { $lte: stillKept().$gt } }, { $unset: { last: 1 } });
}
