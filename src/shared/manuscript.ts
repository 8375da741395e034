import type { Comment } from "./project";
import type { Prose } from "./prose";

/** A book as a file holds it. Every format is read into this, and written from it. */
export interface Manuscript {
  title: string;
  author: string;
  /** In reading order. A part holds the chapters that follow it. */
  sections: Section[];
  /** Runs name these by id. */
  comments: Comment[];
}

/** A chapter with no title is text under no heading, such as a whole short story. A note is no part of the story. */
export interface Section {
  kind: "part" | "chapter" | "note";
  title: string;
  synopsis?: string;
  scenes: Passage[];
}

/** A scene, or a page of notes. */
export interface Passage {
  prose: Prose;
  title?: string;
  synopsis?: string;
  /** Kept in the binder, but not in the book. */
  leftOut?: true;
}
