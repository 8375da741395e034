/** The one IPC channel. What travels on it is validated against the map of calls. */
export const CHANNEL = "calls";
