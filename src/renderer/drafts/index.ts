import "./drafts.css";

export { AlternativeList } from "./AlternativeList";
export { keepAlternative, keepCopy } from "./alternatives";
export { DraftCard } from "./DraftCard";
export { drafterOf } from "./drafter";
export { DraftControls } from "./DraftControls";
export { rewriteSelection } from "./Rewrite";
