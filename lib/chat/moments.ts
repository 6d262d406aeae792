/** The stage of a conversation, which decides the phrases on offer. */
export type Moment = 'asking' | 'bargaining' | 'arranging' | 'meeting' | 'done';
