/** Where two members have got to, which decides the phrases they are offered. */
export type Moment = 'asking' | 'bargaining' | 'arranging' | 'meeting' | 'done';
