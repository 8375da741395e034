/** A reload of the page cancels its calls. A download that was running then is noted, so that the new page resumes it. */

/** Whether the page is going away. A browser may close its socket first, which fails the calls while scripts still run. */
const isHostGone = (error: unknown) => (error as { code?: string }).code === "host-gone";

/** Runs the work, and keeps `note` under `name` until it has ended in any other way than by a reload. */
export async function acrossReloads<Result>(name: string, note: unknown, work: Promise<Result>): Promise<Result> {
  sessionStorage.setItem(name, JSON.stringify(note));
  try {
    const result = await work;
    sessionStorage.removeItem(name);
    return result;
  } catch (error) {
    if (!isHostGone(error)) sessionStorage.removeItem(name);
    throw error;
  }
}

/** Calls `resume` with the note, if a reload cut that work off. */
export function afterReload<Note>(name: string, resume: (note: Note) => Promise<void>): void {
  const note = globalThis.sessionStorage?.getItem(name);
  if (note) void resume(JSON.parse(note) as Note);
}
