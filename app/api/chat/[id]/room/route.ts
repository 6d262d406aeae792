import { readRoomCall } from '@/lib/chat/server/calls';
import { roomStateOf } from '@/lib/chat/server/room';
import { route } from '@/lib/web/route';

export const GET = route(readRoomCall, ({ member, params }) => roomStateOf(member._id, params.id));
