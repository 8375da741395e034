/** The whole project as it was at one moment: a snapshot inside its folder, or a backup outside. */
export interface Snapshot {
  id: string;
  /** An ISO time. */
  time: string;
  /**
   * "safety": taken before a bulk change, which its name gives. "rescue": likewise, but it holds words that the change
   * took out, so it stays for a month at least. Only named snapshots are kept for ever.
   */
  kind: "automatic" | "named" | "safety" | "rescue";
  name: string;
  /** The book's. */
  words: number;
  /** For a backup, the folder that it was made of. */
  folder?: string;
}

/** Where backups go besides the app's own folder. */
export interface SecondPlace {
  second: string | null;
  /** The writer has chosen one, or has chosen to have none. */
  isDecided: boolean;
}

/** Two versions of the project's title, settings, goals, bible and binder, as plain text. */
export interface Versions {
  then: string;
  now: string;
}

/** Two versions of a scene, as plain text. */
export interface Comparison {
  sceneId: string;
  title: string;
  /** In the snapshot or the copy. Null if the scene was not in it. */
  then: string | null;
  /** Null if the scene has gone or cannot be read. */
  now: string | null;
  /** It has gone to the bin since. */
  isBinned?: boolean;
}
