import { forgetPrivateData } from '@/lib/ui/drafts';

/** After a login ends. A full page load also drops every private page that the router holds. */
export function leaveTo(path: string): void {
  forgetPrivateData();
  location.assign(path);
}
