import path from "node:path";
import { Problem } from "../../shared/problem";
import type { Provider } from "../../shared/providers";
import { traceOf } from "../../shared/trace";
import { logFailure } from "../log";
import { BookIndex, editionOf, SceneCache } from "./book";
import { Comet, Lexicon, Mirror } from "./commonsense";
import { DiscourseParser, EndingModel, type Ranker, loadRankerWeights } from "./endings";
import { Matcher } from "./goals";
import type { Judge } from "./models";
import { Reader } from "./reader";
import {
  type LanguageModel,
  Ledger,
  loadChatFrame,
  loadEntailment,
  loadWriter,
  type Model,
  ModelStore,
} from "./runtime";
import { loadScripts, type Manner, TemplateProposer } from "./writer";

type Writer = Manner & { model: Model; provider: Provider; language: LanguageModel };

/** Loads on first use, and again after a failure. */
function lazy<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

/** The engine's models and knowledge. Nothing is loaded until it is needed. */
export class Resources {
  readonly store: ModelStore;
  readonly ledger: Ledger;
  /** The folder of the mirror. */
  readonly knowledge: string;
  readonly reader = lazy(() => Reader.load(path.join(this.shipped, "reader"), path.join(this.home, "cache")));
  readonly scenes = lazy(
    async () =>
      new SceneCache({
        index: await BookIndex.open(path.join(this.home, "cache")),
        edition: editionOf(path.join(this.shipped, "reader"), this.program),
        lexicon: await this.lexicon(),
        reader: this.reader,
        onFailure: (error) => logFailure(this.home, "reading a scene", traceOf(error)),
      }),
  );
  readonly lexicon = lazy(() => Lexicon.load());
  readonly mirror = lazy(() => Mirror.open(this.knowledge));
  readonly scripts = lazy(() => loadScripts(path.join(this.shipped, "writer", "scripts.json")));
  readonly discourse = lazy(async () =>
    DiscourseParser.load(path.join(this.shipped, "discourse"), await this.reader()),
  );
  private readonly rankerWeights = lazy(() => loadRankerWeights(path.join(this.shipped, "endings", "ranker.json")));
  private readonly endingModel = lazy(() =>
    EndingModel.load(
      this.store.folderOf(this.store.model("endings")),
      path.join(this.shipped, "endings", "sentences.onnx"),
    ),
  );
  private readonly entailmentModel = lazy(() => loadEntailment(this.store.folderOf(this.store.model("entailment"))));
  private readonly cometModel = lazy(() => Comet.load(this.store.folderOf(this.store.model("commonsense"))));
  readonly templates = lazy(() => {
    const [infiller, filter] = [this.store.model("infiller"), this.store.model("filter")];
    if (this.store.isInstalled(infiller) && this.store.isInstalled(filter))
      return TemplateProposer.load(this.store.folderOf(infiller), this.store.folderOf(filter));
    const message = "Templates need two more models: run “throughline models install infiller filter”.";
    return Promise.reject(new Problem(message, "model-missing"));
  });
  private loaded: Writer | undefined;
  private matching: { matcher: Matcher; judge: Judge | undefined } | undefined;

  /** @param shipped The folder of the models that come with the app. */
  constructor(
    private readonly home: string,
    private readonly shipped: string,
    private readonly program?: string,
  ) {
    this.knowledge = path.join(home, "knowledge");
    this.store = new ModelStore(path.join(home, "models"), shipped);
    this.ledger = new Ledger(home);
  }

  /** Once it is installed. */
  async judge(): Promise<Judge | undefined> {
    return this.store.isInstalled(this.store.model("entailment")) ? this.entailmentModel() : undefined;
  }

  /** Once it is installed. */
  async comet(): Promise<Comet | undefined> {
    return this.store.isInstalled(this.store.model("commonsense")) ? this.cometModel() : undefined;
  }

  /** It confirms paraphrases from the moment that the judge is installed. */
  async matcher(): Promise<Matcher> {
    const judge = await this.judge();
    const mirror = await this.mirror();
    if (!this.matching || this.matching.judge !== judge) this.matching = { matcher: new Matcher(mirror, judge), judge };
    return this.matching.matcher;
  }

  /** What ranks endings: more of it, the more models are installed. */
  async endingRanker(): Promise<Ranker> {
    const model = this.store.isInstalled(this.store.model("endings")) ? await this.endingModel() : undefined;
    return { reader: await this.reader(), weights: await this.rankerWeights(), judge: await this.judge(), model };
  }

  installedWriter(): Model | undefined {
    return this.store.catalogue.find((model) => model.role === "writer" && this.store.isInstalled(model));
  }

  /** The one in memory, or the first that is installed, for work that any writer will do. */
  async anyWriter(): Promise<Writer | undefined> {
    return this.installedWriter() && this.writer(this.loaded?.model.id);
  }

  /** The named writer, or the first that is installed. Only one is in memory at a time. */
  async writer(id?: string): Promise<Writer> {
    const model = id === undefined ? this.installedWriter() : this.store.model(id);
    if (model && model.role !== "writer")
      throw new Problem(`${model.title} is not a writer: choose another.`, "bad-call");
    if (!model || !this.store.isInstalled(model)) {
      const command = `throughline models install${model ? ` ${model.id}` : ""}`;
      throw new Problem(
        `The writing model is not installed: download it in the app, or run “${command}”.`,
        "model-missing",
      );
    }
    const { provider } = this.ledger.placementOf(model.id);
    if (this.loaded?.model.id !== model.id || this.loaded.provider !== provider) {
      await this.loaded?.language.close();
      this.loaded = undefined;
      const language = await loadWriter(this.store, model, provider);
      const chat = await loadChatFrame(this.store.folderOf(model), language.vocabulary);
      this.loaded = { model, provider, language, adapted: model.adapter !== undefined, chat };
    }
    return this.loaded;
  }
}
