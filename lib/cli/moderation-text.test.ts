import { Types } from 'mongoose';
import { moveTo } from '@/lib/testing/region';
import { describeDecision, describeReport } from './moderation-text';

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

test("times are on the site's clocks, and name its zone", () => {
  const printed = (at: string) =>
    describeDecision({
      _id: new Types.ObjectId(),
      action: 'change-rules',
      changes: [],
      createdAt: new Date(at),
    } as never).split('  ')[1];
  expect(printed('2027-03-01T23:14Z')).toBe('2027-03-02 00:14 CET');
  expect(printed('2027-07-01T16:05Z')).toBe('2027-07-01 18:05 CEST');
  moveTo('US', { timeZone: 'America/New_York' });
  expect(printed('2027-03-02T03:14Z')).toBe('2027-03-01 22:14 EST');
});
