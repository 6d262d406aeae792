import path from 'node:path';

/** A file that ships with Rastro. Bundles run from elsewhere, so the command says where that is. */
export function projectPath(relative: string): string {
  return path.join(/* turbopackIgnore: true */ process.env.RASTRO_ROOT ?? process.cwd(), relative);
}
