import type { BookInput } from "../../../shared/calls/story";
import type { Job } from "../../../shared/rpc";
import type { PaceStretch, Speakers, SpokenLine, VoiceComparison } from "../../../shared/voices";
import type { Resources } from "../resources";
import { compareVoices, linesIn, paceOf, speakersIn } from "../revision/voices";
import { readBook } from "./book";

export async function speakers(resources: Resources, input: BookInput, { signal }: Job): Promise<Speakers> {
  return speakersIn(await readBook(resources, input, { signal }));
}

export async function spokenLines(
  resources: Resources,
  input: BookInput & { id: string },
  { signal }: Job,
): Promise<SpokenLine[]> {
  const lines = linesIn(await readBook(resources, input, { signal }));
  return lines.flatMap(({ speaker, ...line }) => (speaker?.id === input.id ? line : []));
}

export async function voices(
  resources: Resources,
  input: BookInput & { id: string; otherId: string | null },
  { signal }: Job,
): Promise<VoiceComparison> {
  return compareVoices(await readBook(resources, input, { signal }), input.id, input.otherId);
}

export async function pace(resources: Resources, input: BookInput, { signal }: Job): Promise<PaceStretch[]> {
  return paceOf(await readBook(resources, input, { signal }));
}
