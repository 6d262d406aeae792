/** The part before the last `@`, and the domain. */
export function splitAddress(address: string): [string, string] {
  const at = address.lastIndexOf('@');
  return [address.slice(0, Math.max(at, 0)), address.slice(at + 1)];
}

/** The domain as DNS spells it, which is also how some browsers send it. Empty if it cannot be one. */
export function asciiDomain(domain: string): string {
  try {
    return new URL(`http://${domain}`).hostname;
  } catch {
    return '';
  }
}

/** Whether two spellings reach one mailbox. */
export function isSameMailbox(one: string, other: string): boolean {
  const [first, second] = [one, other].map((address) => {
    const [local, domain] = splitAddress(address.trim().toLowerCase());
    return `${local}@${asciiDomain(domain) || domain}`;
  });
  return first === second;
}

/** The same for every address that is likely to reach one person: `+` tags and Gmail's dots are dropped. */
export function baseMailbox(address: string): string {
  const [local, domain] = splitAddress(address.trim().toLowerCase());
  const [name = ''] = local.split('+');
  if (/^g(oogle)?mail\.com$/.test(domain)) return `${name.replaceAll('.', '')}@gmail.com`;
  return `${name}@${asciiDomain(domain) || domain}`;
}

/** What RFC 5321 asks beyond the characters: no stray dot or hyphen, and a name for a domain. */
export function isDeliverable(address: string): boolean {
  const [local, domain] = splitAddress(address);
  const labels = asciiDomain(domain).split('.');
  return (
    local.length <= 64 &&
    local.split('.').every(Boolean) &&
    labels.every((label) => /^(?!-).{1,63}$/.test(label) && !label.endsWith('-')) &&
    !/^\d+$/.test(labels.at(-1) ?? '')
  );
}
