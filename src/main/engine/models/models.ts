import path from "node:path";
import { LRUCache } from "lru-cache";
import { Problem } from "../../../shared/problem";
import type { Provider } from "../../../shared/providers";
import {
  type Chances,
  type ChatFrame,
  type JudgeJob,
  type LanguageModel,
  type Ledger,
  loadChatFrame,
  loadCrossEncoder,
  loadEmbedder,
  loadRanker,
  loadWriter,
  type Model,
  type ModelStore,
} from "../runtime";
import { DiskCache } from "../storage";
import { lazy } from "./lazy";
import { type Asking, Turns } from "./turns";

export type Judge = (passage: string, claim: string) => Promise<Chances>;
export type Embed = (text: string) => Promise<number[]>;
export type EmbedAll = (texts: string[]) => Promise<number[][]>;
export type Rank = (question: string, passage: string) => Promise<number>;
export type Language = Pick<LanguageModel, "vocabulary" | "generate" | "score" | "next" | "keepOnly">;

export interface Writer {
  model: Model;
  language: Language;
  adapted: boolean;
  chat: ChatFrame | undefined;
}

const MOST_ANSWERS = { onDisk: 100_000, inMemory: 15_000 };

const questionOf = (version: string, texts: string[]) => JSON.stringify([version, ...texts]);

/**
 * The one door to the downloaded models, in either of the engine's processes. Each is loaded when it is first asked,
 * and its work takes turns by priority. What the judge and the embedder answer is kept on disk, by model and input.
 * A writer's answers are not: they depend on a seed, and on what its own cache holds. The ranker's are seldom wanted twice.
 */
export class Models {
  private readonly turns = new Turns();
  private readonly recent = new LRUCache<string, object>({ max: MOST_ANSWERS.inMemory });
  private readonly cache = lazy(() =>
    DiskCache.open(path.join(this.cacheFolder, "answers.sqlite"), MOST_ANSWERS.onDisk),
  );
  private readonly judges = {
    shown: this.crossEncoder("shown"),
    conflicts: this.crossEncoder("conflicts"),
    answers: this.crossEncoder("answers"),
  };
  private readonly embedder = lazy(() => loadEmbedder(this.store.folderOf(this.store.model("embedder"))));
  private readonly ranker = lazy(() => loadRanker(this.store.folderOf(this.store.model("ranker"))));
  private loaded:
    { model: Model; provider: Provider; device?: number; language: LanguageModel; chat: Writer["chat"] } | undefined;

  constructor(
    private readonly store: ModelStore,
    private readonly ledger: Ledger,
    private readonly cacheFolder: string,
  ) {}

  /**
   * Undefined until it is installed.
   * @param job What it is trained to say: whether a passage shows a claim, whether a later sentence conflicts with an
   * earlier one, or whether a passage gives an answer to its question.
   */
  judge(asking: Asking, job: JudgeJob = "shown"): Judge | undefined {
    const judge = this.remembered("judge", asking, async (passage, claim) =>
      (await this.judges[job]())(passage, claim),
    );
    // The third text keeps its answers apart from the other graphs'.
    return judge && ((passage, claim) => judge(passage, claim, job));
  }

  /** Undefined until it is installed. The dot product of two vectors says how alike their texts are. */
  embed(asking: Asking): Embed | undefined {
    return this.remembered("embedder", asking, (text) => this.vectorOf(text));
  }

  /** The same for many texts that are wanted once. They go to the disk together, and are not kept in memory. */
  embedAll(asking: Asking): EmbedAll | undefined {
    const version = this.versionOf("embedder");
    if (!version) return undefined;
    const embedEach = async (texts: string[]) => {
      const vectors: number[][] = [];
      for (const text of texts) vectors.push(await this.turns.take(asking, () => this.vectorOf(text)));
      return vectors;
    };
    return async (texts) => (await this.cache()).throughAll(texts, (text) => questionOf(version, [text]), embedEach);
  }

  /** Undefined until it is installed. The higher its number, the likelier that the passage answers the question. */
  rank(asking: Asking): Rank | undefined {
    if (!this.store.isInstalled(this.store.model("ranker"))) return undefined;
    return (question, passage) => this.turns.take(asking, async () => (await this.ranker())(question, passage));
  }

  installedWriter(): Model | undefined {
    return this.store.catalogue.find((model) => model.role === "writer" && this.store.isInstalled(model));
  }

  /** The named writer, or the first that is installed, to generate and score with. */
  async writer(asking: Asking, id?: string): Promise<Writer> {
    const { model, language, chat } = await this.load(this.writerNamed(id));
    const inTurn = <Answer>(work: () => Promise<Answer>) => this.turns.take(asking, work);
    return {
      model,
      chat,
      adapted: model.adapter !== undefined,
      language: {
        vocabulary: language.vocabulary,
        generate: (branches, signal) => inTurn(() => language.generate(branches, signal)),
        score: (pairs, signal) => inTurn(() => language.score(pairs, signal)),
        next: (sequences, signal) => inTurn(() => language.next(sequences, signal)),
        keepOnly: (sequences) => language.keepOnly(sequences),
      },
    };
  }

  private async vectorOf(text: string): Promise<number[]> {
    return Array.from(await (await this.embedder())(text), (cell) => Math.round(cell * 1e3) / 1e3);
  }

  /** Undefined until it is installed. */
  private versionOf(id: string): string | undefined {
    const model = this.store.model(id);
    return this.store.isInstalled(model) ? this.store.versionOf(model) : undefined;
  }

  private crossEncoder(job: JudgeJob) {
    return lazy(() => loadCrossEncoder(this.store.folderOf(this.store.model("judge")), job));
  }

  private writerNamed(id: string | undefined): Model {
    const model = id === undefined ? this.installedWriter() : this.store.model(id);
    if (model && model.role !== "writer")
      throw new Problem(`${model.title} is not a writer: choose another.`, "bad-call");
    if (model && this.store.isInstalled(model)) return model;
    const command = `throughline models install${model ? ` ${model.id}` : ""}`;
    throw new Problem(
      `The writing model is not installed: download it in the app, or run “${command}”.`,
      "model-missing",
    );
  }

  /** Only one writer is in memory at a time. */
  private async load(model: Model) {
    const { provider, device } = this.ledger.placementOf(model.id);
    if (this.loaded?.model.id !== model.id || this.loaded.provider !== provider || this.loaded.device !== device) {
      await this.loaded?.language.close();
      this.loaded = undefined;
      const language = await loadWriter(this.store, model, provider, device);
      const chat = await loadChatFrame(this.store.folderOf(model), language.vocabulary);
      this.loaded = { model, provider, device, language, chat };
    }
    return this.loaded;
  }

  private remembered<Answer extends object>(id: string, asking: Asking, run: (...texts: string[]) => Promise<Answer>) {
    const version = this.versionOf(id);
    if (!version) return undefined;
    return async (...texts: string[]): Promise<Answer> => {
      const question = questionOf(version, texts);
      const answer =
        (this.recent.get(question) as Answer | undefined) ??
        (await this.turns.take(asking, async () => (await this.cache()).through(question, () => run(...texts))));
      this.recent.set(question, answer);
      return answer;
    };
  }
}
