/** When and where each scene happens. */
import type { Evidence } from "./story";

/** A scene's when or its where. */
export interface Placing {
  text: string;
  /** The writer said so. Otherwise it is proposed from the text. */
  isOwn: boolean;
  /** The sentences that it rests on. They may be an earlier scene's. */
  evidence: Evidence[];
}

/** A main character, in a scene that shows them. */
export interface Appearance {
  id: string;
  age: { years: number; isStated: boolean; evidence: Evidence } | null;
}

export interface TimelineScene {
  id: string;
  when: Placing | null;
  where: Placing | null;
  /** The writer's own when has no time in it that can be counted, so it does not move the scene. */
  isUncounted: boolean;
  /** It happens before the scene that it follows. */
  isFlashback: boolean;
  appearances: Appearance[];
}

export interface Timeline {
  /** In reading order. */
  scenes: TimelineScene[];
  /** Their ids in story order. */
  order: string[];
  /** The main characters, the most often shown first. */
  lanes: { id: string; name: string }[];
  /** The ids of the scenes on which the reader failed. */
  unreadable: string[];
}
