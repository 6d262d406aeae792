/** What the header shows. A number that is 0 is left out. */
export interface Counts {
  unreadChats: string[];
  unseenAlerts?: number;
}
