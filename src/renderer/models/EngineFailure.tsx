import { messageOf, Problem } from "../../shared/problem";
import { Notice } from "../controls";
import { showModels } from "./Models";
import { useModels } from "./store";

/** Why nothing was written, with the one thing to do about it. */
export function EngineFailure({ error, retry }: { error: unknown; retry: () => unknown }) {
  const isInstalling = useModels(({ installing }) => installing !== undefined);
  const hasWriter = useModels(({ models }) => models?.some(({ role, installed }) => role === "writer" && installed));
  const again = { label: "Try again", run: retry };
  if (!(error instanceof Problem && error.code === "model-missing")) {
    return (
      <Notice failure action={again}>
        {messageOf(error)}
      </Notice>
    );
  }
  if (isInstalling)
    return <Notice action={{ label: "Show progress", run: showModels }}>The model is on its way.</Notice>;
  if (hasWriter) return <Notice action={again}>The writing model was not ready when you asked.</Notice>;
  return <Notice action={{ label: "Download…", run: showModels }}>This needs the writing model, fetched once.</Notice>;
}
