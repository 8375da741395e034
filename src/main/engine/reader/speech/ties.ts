/** The clues that tie one candidate to one turn: what they do around it, who is called, and whose turns are near. */
import { at, distinct } from "../../../../shared/lists";
import { roughly } from "../choice";
import { NARRATOR } from "../entities/entity";
import { gapBetween, tagFormOf } from "./clues";
import { agreement, formOf, inTag, kindOf, leaning } from "./fit";
import type { Sighting } from "./sketch";
import { callsIn, NOBODY, type Person, type Talk } from "./talk";
import { givenSpeaker } from "./turns";

/** How far a turn's window reaches each way: in turns, for what is near and for what is counted, and in sentences. */
const REACH = { near: 4, some: 12, far: 80, narration: 4, sentences: 30, scene: 400 };

/** The people in the narration around a turn, each with where they stand. */
function surroundings({ turns, sketches, paragraphs }: Talk, place: number): { where: string; one: Sighting }[] {
  const turn = at(turns, place);
  const from = Math.max(0, turn.first - REACH.narration, turns[place - 1]?.last ?? 0);
  const to = Math.min(sketches.length - 1, turn.last + REACH.narration, turns[place + 1]?.first ?? Infinity);
  return sketches.slice(from, to + 1).flatMap(({ people, pieces, startsParagraph }, offset) => {
    const sentence = from + offset;
    const distance = sentence < turn.first ? sentence - turn.first : Math.max(0, sentence - turn.last);
    const other = turns[place + Math.sign(distance)];
    const paragraph = at(paragraphs, sentence);
    const whose = paragraph === turn.paragraph ? "own" : paragraph === other?.paragraph ? "other's" : "apart";
    const steps = Math.sign(distance) * Math.min(2, Math.abs(distance));
    const sort = distance !== 0 && pieces.length > 0 ? " tag" : startsParagraph && distance < 0 ? " first" : "";
    return people.filter(({ quotation }) => !quotation).map((one) => ({ where: `${whose} ${steps}${sort}`, one }));
  });
}

/** For each candidate of a turn. */
export function tieClues(talk: Talk, place: number, candidates: Person[]): string[][] {
  const { turns } = talk;
  const turn = at(turns, place);
  const { tag } = turn;
  const around = surroundings(talk, place);
  const near = Array.from({ length: 2 * REACH.near + 1 }, (_, index) => index - REACH.near).flatMap((step) => {
    const other = turns[place + step];
    const [from, to] = [Math.min(place, place + step), Math.max(place, place + step)];
    const gaps = Array.from({ length: to - from }, (_, index) =>
      gapBetween(turns[from + index], turns[from + index + 1]),
    );
    const isUnbroken = gaps.every((gap) => gap.startsWith("line"));
    return other ? [{ other, step, where: `${step}${isUnbroken ? "" : " broken"}` }] : [];
  });
  const rankBy = (distance: (one: Person) => number) => {
    const order = distinct(candidates.map(distance), Number).sort((a, b) => a - b);
    return (one: Person) => (distance(one) === Infinity ? "none" : Math.min(4, order.indexOf(distance(one))));
  };
  const hasNarrator = candidates.some(({ entity }) => entity.id === NARRATOR.id);
  const ranks = Object.entries({
    narrated: rankBy((one) => one.narrated.since(turn.first)),
    acted: rankBy((one) => one.acts.since(turn.first)),
    spoke: rankBy((one) => Math.min(one.speaks.since(place), one.seems.since(place))),
    "will speak": rankBy((one) => Math.min(one.speaks.until(place), one.seems.until(place))),
    "most seen": rankBy((one) => -one.narrated.between(turn.first - REACH.sentences, turn.last + REACH.sentences)),
  });

  function inNarration(person: Person): string[] {
    return around.flatMap(({ where, one }) => {
      if (one === tag?.speaker) return [];
      const isClose = one.role === "subject" && /^(own|apart) -?[01]/.test(where);
      const leans = isClose && one.leanings.size > 0 ? [`${where} leans ${leaning(one, person)}`] : [];
      if (one.entity.id !== person.entity.id)
        return isClose
          ? [...leans, `${where} another, ${formOf(one)}, ${one.form === "name" ? "" : agreement(one, person)}`]
          : [];
      const verb = /^(subject|object|target)$/.test(one.role) && !where.startsWith("other's");
      return [
        ...leans,
        where,
        `${where} ${one.role}`,
        `${where.split(" ")[0]} ${one.role} ${formOf(one)}`,
        ...(verb ? [`${one.role} of ${one.verb}`] : []),
      ];
    });
  }

  function inTalk(person: Person): string[] {
    const { id, words } = person.entity;
    return near.flatMap(({ other, step, where }) => {
      const clues: string[] = [];
      const [given, seen] = [givenSpeaker(other), other.tag?.speaker];
      if (given?.id === id) clues.push(`turn ${where} theirs`);
      else if (!given && seen?.entity.id === id)
        clues.push(`turn ${where} seems theirs`, `turn ${step} ${formOf(seen)}`);
      if (!given && seen && step !== 0 && Math.abs(step) <= 2)
        clues.push(`turn ${where} tag ${agreement(seen, person).split(" ")[0]}`);
      if (other.tag?.hearer?.id === id && Math.abs(step) <= 1) clues.push(`turn ${where} told to them`);
      for (const one of Math.abs(step) <= 2 ? other.people : []) {
        const isTheirs = one.entity.id === id;
        if (isTheirs && one.form === "name") clues.push(`turn ${step} ${one.role}`);
        if (isTheirs) clues.push(`turn ${where} ${one.role} ${one.form === "name" ? "by name" : "otherwise"}`);
        if (isTheirs || one.role !== "called" || Math.abs(step) > 1) continue;
        const isKnown =
          talk.personOf(one.entity).narrated.between(turn.first - REACH.scene, turn.last + REACH.scene) > 0;
        clues.push(`turn ${step} calls one who ${agreement(one, person).split(" ")[0]}`);
        clues.push(`turn ${where} calls ${one.form} ${isKnown ? "known" : "unknown"} ${agreement(one, person)}`);
        if (words.includes(one.lemma)) clues.push(`turn ${where} calls a namesake`);
      }
      return clues;
    });
  }

  /** Whether they are known to use the words that this turn calls someone by, or to answer to them. */
  function habits({ says, answersTo }: Person): string[] {
    return callsIn(turn).flatMap(({ lemma }) =>
      Object.entries({ says, "answers to": answersTo }).map(([habit, words]) => {
        const places = words.get(lemma);
        const count = places
          ? places.between(place - REACH.far, place - 2) + places.between(place + 2, place + REACH.far)
          : 0;
        return `${habit} it ${roughly(Math.min(count, 4))}`;
      }),
    );
  }

  return candidates.map((person) => {
    if (person === NOBODY) return ["nobody", `nobody among ${candidates.length}`, `nobody, tag ${tagFormOf(turn)}`];
    const { entity, narrated, named, acts, speaks, seems, called, spokenOf } = person;
    const kind = kindOf(person);
    const spoken = (reach: number) => speaks.between(place - reach, place + reach) - speaks.between(place, place);
    const seen = (reach: number) => roughly(narrated.between(turn.first - reach, turn.last + reach));
    return [
      `is ${kind}`,
      `is ${kind}, gender ${person.gender !== undefined}`,
      `is ${kind}, seen ${seen(REACH.scene)}`,
      ...(seen(REACH.scene) === 0 ? [`unseen, narrator ${hasNarrator}`] : []),
      ...(kind === "unnamed"
        ? [`is a ${entity.key}`, `owned ${entity.owner !== undefined}`, `new ${person.isNew}`]
        : []),
      ...(tag && !tag.isFirm ? inTag(talk, tag.speaker, person) : []),
      `named ${roughly(named.since(turn.first))} back`,
      `named ${roughly(named.until(turn.last))} on`,
      `spoken of ${roughly(spokenOf.between(place - REACH.some, place + REACH.some))} times`,
      `narrated ${roughly(narrated.since(turn.first))} back`,
      `narrated ${roughly(narrated.until(turn.last))} on`,
      `narrated ${seen(REACH.sentences)} times`,
      `acts ${roughly(acts.since(turn.first))} back`,
      `acts ${roughly(acts.until(turn.last))} on`,
      `speaks ${roughly(speaks.since(place))} back`,
      `speaks ${roughly(speaks.until(place))} on`,
      `speaks ${roughly(spoken(REACH.some))} times near`,
      `speaks ${roughly(spoken(REACH.far))} times`,
      `seems to speak ${roughly(seems.between(place - REACH.some, place + REACH.some))} times`,
      `called ${roughly(called.since(place))} back`,
      `called ${roughly(called.until(place))} on`,
      ...ranks.map(([name, rankOf]) => `${name} rank ${rankOf(person)}`),
      ...inNarration(person),
      ...inTalk(person),
      ...habits(person),
    ];
  });
}
