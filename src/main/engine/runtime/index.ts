export { beamSearch } from "./decoding/beam-search";
export { type Branch, LanguageModel, type Written } from "./decoding/language-model";
export { type Random, seeded } from "./decoding/sampling";
export { TextToText } from "./decoding/text-to-text";
export { type Entailment, loadEntailment } from "./entailment";
export { floats, integers, openSession, type Outputs, type Provider, type Session } from "./session";
export type { Model } from "./store/catalogue";
export { ModelStore } from "./store/store";
export { loadVocabulary, type Vocabulary } from "./tokenizer";
