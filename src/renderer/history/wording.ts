import type { Snapshot } from "../../shared/history";

export const whenOf = ({ time }: Snapshot) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const nameOf = ({ name, kind }: Snapshot) => name || (kind === "automatic" ? "Automatic" : "Snapshot");
