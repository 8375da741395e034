import type { Port } from "./rpc";

/** All that the desktop's preload gives to the page, as `window.throughline`. */
export interface DesktopBridge extends Port {
  /** Where a dropped file lies on disk. */
  pathOf(file: unknown): string;
}
