import { findSubscribers, queueNotice } from '@/lib/notifications/server/mail';
import { absoluteUrl } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { scamPatternOf } from '@/lib/safety/scam-patterns';
import { paths } from '@/lib/shared/paths';
import { claimOverdueChats } from './notices';

/** Mails each member who has left a chat unread, in the transaction that claims the chat. */
export function sendChatNotices(): Promise<void> {
  return claimOverdueChats(async (notice, session) => {
    const [user] = await findSubscribers([notice.recipientId], 'chat');
    if (!user) return;
    const { language: locale, username } = user;
    const values = { username, sender: notice.senderName, advert: notice.advertName };
    const blocks = [
      translate(locale, 'notifications.chatMail.intro', values),
      // A likely scam is left for the chat, which warns of it, and not repeated in our name.
      ...(scamPatternOf(notice.text) ? [] : [{ quote: notice.text }]),
      {
        action: translate(locale, 'notifications.chatMail.action'),
        url: absoluteUrl(paths.chatRoom(notice.chatId)),
      },
      translate(locale, 'notifications.chatMail.expiry'),
    ];
    const subject = translate(locale, 'notifications.chatMail.subject', values);
    await queueNotice(user, 'chat', { subject, blocks }, session);
  });
}
