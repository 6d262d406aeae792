import * as z from 'zod';
import { says } from '@/lib/shared/messages';
import { email, password } from '@/lib/users/schema';

export const credentials = z.object({
  username: z
    .string(says('users.errors.usernameRequired'))
    .trim()
    .min(1, says('users.errors.usernameRequired'))
    .meta({ description: 'The username or the email address' }),
  password: z
    .string(says('users.errors.passwordRequired'))
    .min(1, says('users.errors.passwordRequired')),
});
export type Credentials = z.output<typeof credentials>;

export const resetRequest = z.object({ email });

export const passwordReset = z.object({
  token: z.string(says('auth.errors.resetLinkInvalid')),
  password,
});
