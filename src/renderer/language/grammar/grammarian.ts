import type { Node } from "prosemirror-model";
import type { GrammarSettings } from "../../../shared/grammar";
import type { Ask } from "../../../shared/rpc";
import { blockText } from "../../editor";
import type { OpenProject } from "../../project";
import { perProject } from "../per-project";
import { dialectOf } from "../speller";
import { askWorker } from "../start-worker";
import type { Proofreader } from "../underlines";
import type { grammarCalls, Rule, Slip } from "./calls";

/** How much is sent at a time: about a third of a second's work, after which an edit can go first. */
const BATCH_CHARACTERS = 5000;

type AskLinter = Ask<typeof grammarCalls>;

/** Knows the slips in a project's paragraphs, by its language and its rules. */
class Grammarian implements Proofreader<Slip> {
  readonly listeners = new Set<() => void>();
  /** It starts when there is first something to check, and stops when grammar is turned off. */
  private worker?: { ask: AskLinter; stop: AbortController };
  /** What has been found under the present language and rules. */
  private found?: { ready: Promise<void>; slips: WeakMap<Node, Slip[]> };
  private ignored: ReadonlySet<string>;

  constructor(private readonly project: OpenProject) {
    this.ignored = new Set(this.settings.ignored);
    project.signal.addEventListener("abort", () => this.stop());
    project.store.subscribe(({ project: { settings } }, { project: { settings: old } }) => {
      const differs = (of: (each: typeof old) => unknown) => JSON.stringify(of(settings)) !== JSON.stringify(of(old));
      if (settings === old || !differs(({ spelling, grammar }) => [spelling, grammar])) return;
      if (differs(({ spelling, grammar }) => [spelling, grammar.rules])) this.found = undefined;
      if (!this.isOn && differs(({ spelling, grammar }) => [spelling, grammar.isOn])) this.stop();
      this.ignored = new Set(this.settings.ignored);
      for (const listener of this.listeners) listener();
    });
  }

  /** A project whose spelling is not checked may well not be in English. */
  get isOn(): boolean {
    return this.settings.isOn && this.project.state.project.settings.spelling !== "off";
  }

  private get settings(): GrammarSettings {
    return this.project.state.project.settings.grammar;
  }

  async check(blocks: Node[]): Promise<boolean> {
    if (!this.isOn || this.project.signal.aborted) return true;
    const unseen = blocks.filter((block) => block.content.size > 0 && !this.found?.slips.has(block));
    if (unseen.length === 0) return true;
    const ask = this.started();
    const spelling = dialectOf(this.project.state.project.settings);
    this.found ??= { ready: ask("configure", { spelling, rules: this.settings.rules }), slips: new WeakMap() };
    const { ready, slips } = this.found;
    let room = BATCH_CHARACTERS;
    const batch = unseen.filter(({ content }) => (room -= content.size) + content.size > 0);
    await ready;
    const results = await ask("check", batch.map(blockText));
    batch.forEach((block, index) => slips.set(block, results[index]!));
    return batch.length === unseen.length;
  }

  mistakesIn(block: Node): Slip[] {
    const slips = (this.isOn && this.found?.slips.get(block)) || [];
    return slips.filter(({ isInSpeech, key }) => (!isInSpeech || this.settings.inSpeech) && !this.ignored.has(key));
  }

  rules(): Promise<Rule[]> {
    return this.started()("rules", {});
  }

  change(changes: (settings: GrammarSettings) => Partial<GrammarSettings>): void {
    this.project.editProject({ settings: { grammar: { ...this.settings, ...changes(this.settings) } } });
  }

  private started(): AskLinter {
    if (this.worker) return this.worker.ask;
    const stop = new AbortController();
    const worker = new Worker(new URL("./grammar-worker.ts", import.meta.url), { type: "module" });
    this.worker = { stop, ask: askWorker(worker, "grammar checker", stop.signal) };
    return this.worker.ask;
  }

  private stop(): void {
    this.worker?.stop.abort();
    this.worker = this.found = undefined;
  }
}

export const grammarianOf = perProject((project) => new Grammarian(project));

/** "RepeatedWords" is "Repeated words". */
export const labelOf = (rule: string) =>
  rule
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .replace(/ ([A-Z][a-z]+|A\b)/g, (word) => word.toLowerCase());
