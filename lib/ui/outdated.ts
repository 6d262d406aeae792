/** Which parts of the router's cache an API call has made stale. */
export const outdated = {
  /** Pages behind the back and forward buttons, after a write. */
  history: false,
  /** The header, after the login has ended. */
  header: false,
};
