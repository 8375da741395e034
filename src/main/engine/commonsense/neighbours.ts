/** What each concept brings to mind, worked out once from the edges, so that a lookup is one row at any size. */
import type { MirrorFile } from "./mirror-file";
import { isOffensive } from "./offence";

/** The relations that say something about the world, in plain words: from the start, and from the end. */
export const RELATIONS = {
  IsA: ["is a", "such as"],
  PartOf: ["is part of", "has"],
  HasA: ["has", "belongs to"],
  MadeOf: ["is made of", "makes"],
  AtLocation: ["is found at", "holds"],
  UsedFor: ["is used for", "takes"],
  CapableOf: ["can", "is done by"],
  HasPrerequisite: ["needs", "allows"],
  HasSubevent: ["involves", "is part of"],
  Causes: ["causes", "comes of"],
  LocatedNear: ["is near", "is near"],
} as const;

/** An edge as seen from one of its ends. */
export interface Neighbour {
  concept: string;
  relation: keyof typeof RELATIONS;
  /** Whether the edge runs to `concept`. */
  isForward: boolean;
  source: string;
  /** How much it says about the word: an edge to a hub such as "person" says little. */
  strength: number;
}

type Stored = [concept: string, relation: Neighbour["relation"], isForward: number, source: string, strength: number];

const HUB_DEGREE = 400;
const MOST_KEPT = 60;
const NAMES = Object.keys(RELATIONS).map((name) => `'${name}'`);

const degreeAt = (side: string) =>
  `(SELECT count(*) FROM (SELECT 1 FROM edges WHERE ${side} = concept LIMIT ${HUB_DEGREE}))`;

/** A word with hardly any edges is obscure, and one with very many is a hub. */
export const GATHER_NEIGHBOURS = `
  CREATE TEMP TABLE sides AS
    WITH telling AS MATERIALIZED
      (SELECT * FROM edges WHERE relation IN (${NAMES.join()}) AND pos IN ('', 'n') AND weight >= 0.5)
    SELECT here, concept, relation, forward, source, max(weight) AS weight FROM (
      SELECT start AS here, "end" AS concept, relation, 1 AS forward, source, weight FROM telling UNION ALL
      SELECT "end", start, relation, 0, source, weight FROM telling WHERE relation != 'IsA')
    GROUP BY here, concept;
  CREATE TEMP TABLE degrees (concept TEXT PRIMARY KEY, degree INTEGER) WITHOUT ROWID;
  INSERT INTO degrees SELECT concept, ${degreeAt("start")} + ${degreeAt('"end"')} FROM (SELECT DISTINCT concept FROM sides);
  DROP TABLE IF EXISTS neighbours;
  CREATE TABLE neighbours (here TEXT PRIMARY KEY, edges TEXT);
  INSERT INTO neighbours
    SELECT here, json_group_array(json_array(concept, relation, forward, source, round(strength, 4))) FROM (
      SELECT *, row_number() OVER (PARTITION BY here ORDER BY strength DESC) AS place FROM (
        SELECT *, sqrt(weight) * min(1, degree / 12.0) / ln(8 + degree) AS strength FROM sides JOIN degrees USING (concept)))
    WHERE place <= ${MOST_KEPT} GROUP BY here;
  DROP TABLE sides;
  DROP TABLE degrees;`;

/** Most telling first. An offensive edge is never among them. */
export async function neighboursOf(database: MirrorFile, here: string): Promise<Neighbour[]> {
  if (isOffensive(here)) return [];
  const [row] = await database.all<{ edges: string }>("SELECT edges FROM neighbours WHERE here = ?", here);
  return (JSON.parse(row?.edges ?? "[]") as Stored[])
    .filter(([concept]) => !isOffensive(concept))
    .map(([concept, relation, forward, source, strength]) => ({
      concept,
      relation,
      isForward: forward === 1,
      source,
      strength,
    }))
    .sort((a, b) => b.strength - a.strength);
}
