export const ROLES = ["writer", "judge", "embedder", "ranker", "commonsense", "endings", "infiller", "filter"] as const;

export interface ModelState {
  id: string;
  title: string;
  role: (typeof ROLES)[number];
  licence: string;
  /** Part of the set that writing needs by default. */
  isDefault: boolean;
  /** Where it comes from, if the writer added it. */
  origin?: "hub" | "folder";
  /** The model that it replaces is still on disk. */
  isUpgrade?: boolean;
  downloadBytes: number;
  /** How much of the download is already here. */
  fetchedBytes: number;
  /** What deleting a prepared writer's download would free. */
  spareBytes?: number;
  installed: boolean;
}

/** What the engine runs on, found by loading it. */
export interface EngineReport {
  /** Null until a writer is installed. */
  writer: { id: string; provider: string; fallback: string | null } | null;
  knowledge: { source: string; edges: number }[];
}

export interface InstallProgress {
  model: string;
  phase: "download" | "verify" | "prepare";
  done: number;
  total: number;
}

/** In bytes. The deletion of a smaller download is offered only in the full list of models. */
export const WORTH_FREEING = 1e9;
