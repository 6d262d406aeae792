/** What calls have shown to be out of date, among the things that the router keeps in memory. */
export const outdated = {
  /** Pages behind the back and forward buttons, after a write. */
  history: false,
  /** The header, after the login has ended. */
  header: false,
};
