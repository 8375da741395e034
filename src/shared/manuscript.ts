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
  /** A note that stood among the chapters under a heading of its own, and could be one. */
  headed?: true;
  scenes: Passage[];
}

/** A scene, or a page of notes. */
export interface Passage {
  prose: Prose;
  title?: string;
  synopsis?: string;
  /** The ids of comments that belong here, but may hold none of its words, such as those on its heading. */
  comments?: string[];
  /** Kept in the binder, but not in the book. */
  leftOut?: true;
}
