import { Types } from 'mongoose';
import { describeReport } from './moderation-text';

test("people's words cannot steer the terminal or pose as another report", () => {
  const text = describeReport({
    _id: new Types.ObjectId(),
    subject: { memberId: '1', username: 'ana' },
    currentUsername: 'eva',
    isAdvertShown: false,
    reason: 'other',
    details: '\u001b[2J\u009b31m\rñ\nReport 123',
    reporter: { name: 'Rita\u202egil', email: 'rita@example.com', locale: 'en' },
    status: 'open',
    createdAt: new Date(0),
    expiresAt: new Date(0),
  });
  expect(text.split('\n').slice(1)).toEqual([
    '  Member   eva (was ana)',
    '  Page     http://localhost:3000/users/eva',
    '  From     Rita\\u202egil <rita@example.com>',
    '  Details  \\u001b[2J\\u009b31m\\u000dñ',
    '           | Report 123',
  ]);
});
