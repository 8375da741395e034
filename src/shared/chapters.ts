/** A chapter that stands outside the numbering, such as a prologue. */
export function isUnnumbered(heading: string): boolean {
  return /^(prologue|epilogue|prolog|epilog|prelude|interlude|postscript|coda)\b\s*($|[\d.:—–\n-]|[IVX]+$)/i.test(
    heading.trim(),
  );
}

/** Runs of scenes that share a chapter's title. A scene that is in no chapter stands alone. */
export function byChapter<Scene extends { chapter?: string }>(scenes: Scene[]): Scene[][] {
  const runs: Scene[][] = [];
  for (const scene of scenes) {
    const last = runs.at(-1);
    if (scene.chapter && last?.[0]?.chapter === scene.chapter) last.push(scene);
    else runs.push([scene]);
  }
  return runs;
}
