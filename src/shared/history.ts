/** The whole project as it was at one moment: a snapshot inside its folder, or a backup outside. */
export interface Snapshot {
  id: string;
  /** An ISO time. */
  time: string;
  /** "safety": taken before a bulk change, which its name gives. Only named snapshots are kept for ever. */
  kind: "automatic" | "named" | "safety";
  name: string;
  /** The book's. */
  words: number;
}

/** Two versions of a scene, as plain text. */
export interface Comparison {
  sceneId: string;
  title: string;
  /** In the snapshot or the copy. Null if the scene was not in it. */
  then: string | null;
  /** Null if the scene has gone or cannot be read. */
  now: string | null;
}
