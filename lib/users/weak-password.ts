const COMMON =
  /passw|contrase|qwert|asdf|zxcv|abcd|abc123|1234|4321|0000|1111|iloveyou|tequiero|letmein|welcome|admin|rastro/;

/** A hint, never a rule: short, repetitive, built on a common stem or on the member's own name. */
export function isWeakPassword(password: string, username = ''): boolean {
  const lower = password.toLowerCase();
  const name = username.trim().toLowerCase();
  const rest = (name.length >= 3 ? lower.replace(name, '') : lower).split(COMMON).join('');
  return rest.length < 10 || new Set(rest).size < 5 || /^\d+$/.test(rest);
}
