import path from "node:path";
import { Problem } from "../../shared/problem";
import { traceOf } from "../../shared/trace";
import { logFailure } from "../log";
import { type SheetModels, Sorter } from "./bible";
import { BookIndex, editionOf, SceneCache } from "./book";
import { Comet, Lexicon, Mirror } from "./commonsense";
import { Topics } from "./continuity";
import { DiscourseParser, EndingModel, type Ranker, loadRankerWeights } from "./endings";
import type { Matcher } from "./goals";
import { type Asking, lazy, Models } from "./models";
import { Reader } from "./reader";
import { Ledger, ModelStore } from "./runtime";
import { loadScripts, TemplateProposer } from "./writer";

/** The engine's models and knowledge. Nothing is loaded until it is needed. */
export class Resources {
  readonly store: ModelStore;
  readonly ledger: Ledger;
  readonly models: Models;
  /** The folder of the mirror. */
  readonly knowledge: string;
  readonly reader = lazy(() => Reader.load(path.join(this.shipped, "reader"), path.join(this.home, "cache")));
  readonly index = lazy(() => BookIndex.open(path.join(this.home, "cache")));
  readonly scenes = lazy(
    async () =>
      new SceneCache({
        index: await this.index(),
        edition: editionOf(path.join(this.shipped, "reader"), this.program),
        lexicon: await this.lexicon(),
        reader: this.reader,
        onFailure: (error) => logFailure(this.home, "reading a scene", traceOf(error)),
      }),
  );
  readonly lexicon = lazy(() => Lexicon.load());
  readonly mirror = lazy(() => Mirror.open(this.knowledge));
  readonly scripts = lazy(() => loadScripts(path.join(this.shipped, "writer", "scripts.json")));
  readonly topics = lazy(() => Topics.load(path.join(this.shipped, "topics", "topics.json")));
  readonly discourse = lazy(async () =>
    DiscourseParser.load(path.join(this.shipped, "discourse"), await this.reader()),
  );
  private readonly sorter = lazy(async () =>
    Sorter.load(path.join(this.shipped, "sheets", "sorter.json"), await this.lexicon()),
  );
  private readonly rankerWeights = lazy(() => loadRankerWeights(path.join(this.shipped, "endings", "ranker.json")));
  private readonly endingModel = lazy(() =>
    EndingModel.load(
      this.store.folderOf(this.store.model("endings")),
      path.join(this.shipped, "endings", "sentences.onnx"),
    ),
  );
  private readonly cometModel = lazy(() => Comet.load(this.store.folderOf(this.store.model("commonsense"))));
  readonly templates = lazy(() => {
    const [infiller, filter] = [this.store.model("infiller"), this.store.model("filter")];
    if (this.store.isInstalled(infiller) && this.store.isInstalled(filter))
      return TemplateProposer.load(this.store.folderOf(infiller), this.store.folderOf(filter));
    const message = "Templates need two more models: run “throughline models install infiller filter”.";
    return Promise.reject(new Problem(message, "model-missing"));
  });

  /** @param shipped The folder of the models that come with the app. */
  constructor(
    private readonly home: string,
    private readonly shipped: string,
    private readonly program?: string,
  ) {
    this.knowledge = path.join(home, "knowledge");
    this.store = new ModelStore(path.join(home, "models"), shipped);
    this.ledger = new Ledger(home);
    this.models = new Models(this.store, this.ledger, path.join(home, "cache"));
  }

  /** Once it is installed. */
  async comet(): Promise<Comet | undefined> {
    return this.store.isInstalled(this.store.model("commonsense")) ? this.cometModel() : undefined;
  }

  async matcher(asking: Asking): Promise<Matcher> {
    const { models } = this;
    return {
      mirror: await this.mirror(),
      aliases: new Map(),
      judge: models.judge(asking),
      embed: models.embed(asking),
    };
  }

  async sheetModels(asking: Asking): Promise<SheetModels> {
    return { sorter: await this.sorter(), embed: this.models.embed(asking), judge: this.models.judge(asking) };
  }

  /** What ranks endings: more of it, the more models are installed. */
  async endingRanker(asking: Asking): Promise<Ranker> {
    const model = this.store.isInstalled(this.store.model("endings")) ? await this.endingModel() : undefined;
    return {
      reader: await this.reader(),
      weights: await this.rankerWeights(),
      judge: this.models.judge(asking),
      model,
    };
  }
}
