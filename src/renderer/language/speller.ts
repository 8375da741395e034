import type { Spelling } from "../../shared/calls/language";
import type { ProjectSettings } from "../../shared/project";
import { ask } from "../bridge";
import type { OpenProject } from "../project";
import { castNames, OwnWords } from "./own-words";
import { perProject } from "./per-project";
import { type AskWorker, startWorker } from "./start-worker";
import { plainForm, stemOf } from "./words";

const MOST_SUGGESTIONS = 6;
/** After the last save, before the reader is asked about a new name. */
const CAST_DELAY_MS = 2500;

const isName = (word: string) => /^\p{Lu}/u.test(word);

export const dialectOf = ({ spelling }: ProjectSettings): Spelling => (spelling === "off" ? "en-US" : spelling);

/** One language's word list, and what it has said of each word so far. */
interface Checker {
  spelling: Spelling;
  ready: Promise<AskWorker>;
  stop: AbortController;
  misspelt: Map<string, boolean>;
}

/** Knows which words are misspelt in a project, by its language, its dictionary and its cast. */
export class Speller {
  /** Each is called when a word's verdict may have changed. */
  readonly listeners = new Set<() => void>();
  private own = new OwnWords([]);
  private checker?: Checker;
  private castTimer?: ReturnType<typeof setTimeout>;
  /** A name has been met that the cast does not explain. */
  private wantsCast = false;
  private askingForCast = false;

  constructor(private readonly project: OpenProject) {
    this.takeSettings();
    const key = ({ project: { settings } }: typeof project.state) =>
      `${settings.spelling} ${settings.dictionary.join()} ${settings.cast.join()}`;
    project.store.subscribe((state, old) => {
      if (state.project !== old.project && key(state) !== key(old)) this.takeSettings();
      if (state.revision !== old.revision && this.wantsCast) this.askForCast();
    });
    project.signal.addEventListener("abort", () => {
      clearTimeout(this.castTimer);
      this.checker?.stop.abort();
    });
  }

  private get settings() {
    return this.project.state.project.settings;
  }

  /** False for a word that has not been through `learn`. */
  isMisspelt(word: string): boolean {
    return this.settings.spelling !== "off" && this.checker?.misspelt.get(word) === true && !this.own.has(word);
  }

  /** Looks up those of the words that are new. */
  async learn(words: string[]): Promise<void> {
    if (this.settings.spelling === "off") return;
    const wrong = await this.lookUp(words);
    if (wrong.some((word) => isName(word) && !this.own.has(word))) this.askForCast();
  }

  /** Those of the words that the language has, whether or not spelling is checked. */
  async knownAmong(words: string[]): Promise<Set<string>> {
    const checker = this.started();
    await this.lookUp(words);
    return new Set(words.filter((word) => checker?.misspelt.get(word) === false));
  }

  async suggest(word: string): Promise<string[]> {
    const general = (await (await this.started()?.ready)?.("suggest", plainForm(word))) ?? [];
    const all = [...new Set([...this.own.near(plainForm(word)), ...general])];
    return all.slice(0, MOST_SUGGESTIONS).map((each) => each.replaceAll("'", "’"));
  }

  add(word: string): void {
    const dictionary = [...new Set([...this.settings.dictionary, stemOf(word)])];
    this.project.editProject({ settings: { dictionary } });
  }

  /** Returns the new words that are misspelt. */
  private async lookUp(words: string[]): Promise<string[]> {
    const checker = this.started();
    if (!checker) return [];
    const worker = await checker.ready;
    const fresh = [...new Set(words.filter((word) => !checker.misspelt.has(word)))];
    if (fresh.length === 0) return [];
    const wrong = new Set(await worker("check", fresh));
    for (const word of fresh) checker.misspelt.set(word, wrong.has(word));
    return [...wrong];
  }

  private started(): Checker | undefined {
    if (this.project.signal.aborted || this.checker) return this.checker;
    const spelling = dialectOf(this.settings);
    const stop = new AbortController();
    const worker = startWorker(stop.signal);
    const ready = ask("language.wordList", { spelling }).then((list) => worker("load", list).then(() => worker));
    return (this.checker = { spelling, ready, stop, misspelt: new Map() });
  }

  private takeSettings(): void {
    if (this.checker?.spelling !== dialectOf(this.settings)) {
      this.checker?.stop.abort();
      this.checker = undefined;
    }
    this.own = new OwnWords([...this.settings.dictionary, ...this.settings.cast]);
    for (const listener of this.listeners) listener();
  }

  private askForCast(): void {
    this.wantsCast = true;
    clearTimeout(this.castTimer);
    // Without the reader, names stay underlined until the writer adds them.
    this.castTimer = setTimeout(() => void this.readCast().catch(() => {}), CAST_DELAY_MS);
  }

  private async readCast(): Promise<void> {
    if (this.askingForCast) return this.askForCast();
    const { folder, signal, state } = this.project;
    this.wantsCast = state.isSaving;
    this.askingForCast = true;
    const graph = ask("book.graph", { folder, goals: [] }, { signal }).finally(() => (this.askingForCast = false));
    const cast = castNames((await graph).entities).sort((a, b) => a.localeCompare(b));
    if (cast.join() !== this.settings.cast.join()) this.project.editProject({ settings: { cast } });
  }
}

export const spellerOf = perProject((project) => new Speller(project));
