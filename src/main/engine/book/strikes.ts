import type { Strike } from "../../../shared/bible";
import { anchorOf, type Found } from "./anchors";
import type { Member } from "./cast/member";
import { file } from "./counts";
import type { Statement } from "./facts";
import type { Scene } from "./scene";

export interface PlacedStrike extends Found {
  strike: Strike;
}

/** What the writer has said is no fact, in its places in the text as it now is. */
export class Strikes {
  private readonly byMember = new Map<Member, Map<number, PlacedStrike[]>>();

  constructor(members: readonly Member[], locate: (strike: Strike) => Found | undefined) {
    for (const member of members) {
      const { strikes = [], struck = [] } = member.entry ?? {};
      if (strikes.length + struck.length === 0) continue;
      const bySentence = new Map<number, PlacedStrike[]>();
      for (const strike of strikes) {
        const found = locate(strike);
        if (found) file(bySentence, found.scene.first + found.sentence, { ...found, strike });
      }
      this.byMember.set(member, bySentence);
    }
  }

  /** Whether a statement has been struck from a member's page. */
  has(member: Member | undefined, scene: Scene, statement: Statement): boolean {
    if (!member?.entry || !this.byMember.has(member)) return false;
    return member.entry.struck.includes(statement.key) || this.on(member, scene, statement).length > 0;
  }

  /** The strikes, as they are stored, that take a statement from a member's page. */
  on(member: Member, scene: Scene, { sentence, word, thing }: Statement): Strike[] {
    const here = this.byMember.get(member)?.get(scene.first + sentence) ?? [];
    const isOfIt = (strike: Strike) => strike.word === word && (!thing || (strike.thing ?? thing) === thing);
    return here.map(({ strike }) => strike).filter(isOfIt);
  }

  /** Those of a member's strikes whose sentences are still in the book. */
  of(member: Member): PlacedStrike[] {
    return [...(this.byMember.get(member)?.values() ?? [])].flat();
  }
}

/** What would strike a statement. */
export const strikeOf = (scene: Scene, { sentence, word, thing }: Statement): Strike => ({
  ...anchorOf({ scene, sentence }),
  word,
  ...(thing && { thing }),
});
