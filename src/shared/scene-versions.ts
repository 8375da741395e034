/** The two ends of a port over which a scene's text crosses only when it has changed. */
import type { Port } from "./rpc";

interface SentScene {
  id: string;
  /** Goes up with each new text. Without `text`, it names the one that the other end holds. */
  version?: number;
  text?: string;
}

interface Sent {
  input?: { scenes?: SentScene[] };
  /** The other end is to forget all texts before it takes these. */
  afresh?: boolean;
}

/** How much the other end is left to hold, in characters: the largest book, and as much again. */
const MOST_HELD = 24_000_000;

const scenesIn = (message: unknown) => [(message as Sent).input?.scenes].find((scenes) => Array.isArray(scenes));

export function sendingVersions(port: Port): Port {
  const sent = new Map<string, Required<SentScene>>();
  let held = 0;
  let latest = 0;
  function versioned(scene: SentScene): SentScene {
    const { id, text = "" } = scene;
    const last = sent.get(id);
    if (last?.text === text) return { ...scene, version: last.version, text: undefined };
    held += text.length - (last?.text.length ?? 0);
    sent.set(id, { id, text, version: ++latest });
    return { ...scene, version: latest };
  }
  return {
    listen: (listener) => port.listen(listener),
    send(message) {
      const scenes = scenesIn(message);
      if (!scenes) return port.send(message);
      const afresh = held > MOST_HELD;
      if (afresh) {
        sent.clear();
        held = 0;
      }
      port.send({ ...(message as Sent), afresh, input: { ...(message as Sent).input, scenes: scenes.map(versioned) } });
    },
  };
}

export function receivingVersions(port: Port): Port {
  const held = new Map<string, SentScene>();
  return {
    send: (message) => port.send(message),
    listen: (listener) =>
      port.listen((message) => {
        if ((message as Sent).afresh) held.clear();
        for (const scene of scenesIn(message) ?? []) {
          if (scene.text !== undefined) held.set(scene.id, scene);
          else if (held.get(scene.id)?.version === scene.version) scene.text = held.get(scene.id)!.text;
        }
        listener(message);
      }),
  };
}
