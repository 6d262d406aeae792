import { domainToUnicode } from 'node:url';
import { asciiDomain, splitAddress } from '../addresses';

// What makes two names, or two addresses, the same.

const APOSTROPHES = ["'", '’', '‘', 'ʼ', '´'];
const APOSTROPHE = new RegExp(`[${APOSTROPHES.join('')}]`, 'g');

/** The round trip also joins ß with ss and ς with σ. */
function fold(text: string): string {
  return text.normalize('NFKC').trim().replace(/\s+/g, ' ').toUpperCase().toLowerCase();
}

/** U+02BC stands for every apostrophe because it is a letter, which stored keys may already hold. */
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

/**
 * Every key that an account with this address may have, its own spelling first. Accounts made by
 * version 1.0 are keyed as they were spelled, so two of them may share an address.
 */
export function emailKeysOf(email: string): string[] {
  const [local, domain] = splitAddress(email.trim());
  const domains = [domainToUnicode(domain), asciiDomain(domain)].filter(Boolean);
  const spellings = APOSTROPHES.flatMap((mark) =>
    domains.map((spelled) => `${local.replace(APOSTROPHE, mark)}@${spelled}`),
  );
  return [...new Set([fold(email), emailKeyOf(email), ...spellings.map(fold)])];
}
