/** What another program has overwritten. The store's memory may be the only copy, until it is put in History. */
import { isSame } from "../../shared/mapping";
import { hasText } from "../../shared/project";
import { explain, jsonOf, mapFiles } from "./disk";
import { type Manifest, MANIFEST, type StoredScene } from "./format";
import { filesAs, gather } from "./gather";
import type { Store } from "./store";
import { binderView } from "./view";

const NAME = "Before a change from outside";

/** All that the writer has said in it, in a fixed order. */
const substanceOf = (manifest: Manifest) => ({
  ...manifest,
  format: undefined,
  day: undefined,
  binder: Object.fromEntries(manifest.binder.map((entry) => [entry.id, entry])),
});

export class Displaced {
  private readonly scenes = new Map<string, StoredScene>();
  private manifest?: Manifest;
  private readonly noted = new WeakSet<StoredScene>();
  /** The version of each scene that last came from outside. Another program's run of saves is no rescue. */
  private readonly foreign = new Map<string, string>();
  private isRescue = false;

  constructor(private readonly store: Store) {}

  /** @param next Left out if the scene has gone or been spoilt. */
  noteScene(id: string, old: StoredScene, next?: StoredScene): void {
    const wasForeign = this.foreign.get(id) === old.version;
    if (next) this.foreign.set(id, next.version);
    if (this.noted.has(old) || this.scenes.has(id)) return;
    this.noted.add(old);
    this.scenes.set(id, old);
    this.isRescue ||= !wasForeign;
  }

  noteManifest(old: Manifest, next: Manifest): void {
    if (isSame(substanceOf(old), substanceOf(next))) return;
    this.manifest ??= old;
    this.isRescue = true;
    const listed = new Set(next.binder.map(({ id }) => id));
    for (const { id } of old.binder) {
      const gone = !listed.has(id) && this.store.scenes.get(id);
      if (gone) this.noteScene(id, gone);
    }
  }

  private get isEmpty(): boolean {
    return this.scenes.size === 0 && !this.manifest;
  }

  /** Where one file has changed others often have, so it looks at them all, to keep them in one snapshot. */
  async keepAll(): Promise<void> {
    const { store } = this;
    if (this.isEmpty) return;
    const known = store.binder.filter((entry) => hasText(entry) && store.scenes.has(entry.id));
    await mapFiles(known, ({ id }) => store.tryRead(id));
    await this.keep();
  }

  /** Takes one snapshot of all that is noted, and says so. If the disk refuses, the notes stay for the next try. */
  async keep(): Promise<void> {
    const { store, scenes } = this;
    if (this.isEmpty) return;
    try {
      const manifest = this.manifest ?? store.state.manifest;
      const old = [...scenes].flatMap(([id, scene]) => filesAs(id, scene));
      const contents = new Map([...(await gather(store)), ...old, [MANIFEST, jsonOf(manifest)]]);
      const { words } = binderView(manifest.binder, (id) => scenes.get(id) ?? store.tallyOf(id));
      await store.history.add(contents, { kind: this.isRescue ? "rescue" : "safety", name: NAME, words });
      store.notices.set("outside", `${this.news()} What was there before is in History, as “${NAME}”.`);
      scenes.clear();
      this.manifest = undefined;
      this.isRescue = false;
    } catch (error) {
      const notice = explain(error, "What another program has overwritten is not in History yet", "not-saved").message;
      if (store.notices.get("outside") === notice) return;
      store.notices.set("outside", notice);
    }
    store.announce();
  }

  /** The time tells one such notice from the last, which the writer may have dismissed. */
  private news(): string {
    const { binder, world } = this.store;
    const title = binder.find(({ id }) => this.scenes.has(id))?.title;
    const scenes = this.scenes.size > 1 ? `${this.scenes.size} scenes` : title ? `“${title}”` : "a scene";
    const what = [this.scenes.size > 0 && scenes, this.manifest && "the binder, goals, bible or settings"];
    return `Another program changed ${what.filter(Boolean).join(" and ")} at ${world.now().toLocaleTimeString()}.`;
  }
}
