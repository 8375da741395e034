import { BookEndings } from "./BookEndings";
import { SceneEndings } from "./SceneEndings";
import { useScope } from "./scope";

export const EndingsView = () => (useScope() === "book" ? <BookEndings /> : <SceneEndings />);
