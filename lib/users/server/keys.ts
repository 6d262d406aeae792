import { domainToUnicode } from 'node:url';
import { splitAddress } from '@/lib/shared/addresses';

// What makes two names, or two addresses, the same.

const APOSTROPHE = /['’‘ʼ´]/g;

/** The round trip also joins ß with ss and ς with σ. */
function fold(text: string): string {
  return text.normalize('NFKC').trim().replace(/\s+/g, ' ').toUpperCase().toLowerCase();
}

/** Every kind of apostrophe counts as the same. */
export function usernameKeyOf(username: string): string {
  return fold(username.replace(APOSTROPHE, '\u02bc'));
}

/** The address as its owner writes it, though a browser has sent its domain in punycode. */
export function readableAddress(email: string): string {
  const [local, domain] = splitAddress(email);
  return /xn--/i.test(domain) ? `${local}@${domainToUnicode(domain) || domain}` : email;
}

export function emailKeyOf(email: string): string {
  const [local, domain] = splitAddress(email.trim());
  return fold(`${local.replace(APOSTROPHE, "'")}@${domainToUnicode(domain) || domain}`);
}
