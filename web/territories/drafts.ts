import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { recall, remember } from "../shell/storage.ts";
import type { Race } from "./race.ts";

type Drafts = [key: string, text: string][];

const STORED = "territories-drafts";
/** Few, so that the photos of abandoned matches cannot fill the storage that tokens need. */
const KEPT = 3;

const stored = (): Drafts => recall<Drafts>(STORED) ?? [];
const drafts = signal(stored());

function change(drop: (key: string) => boolean, ...added: Drafts): void {
  drafts.value = [...added, ...stored().filter(([key]) => !drop(key))].slice(0, KEPT);
  remember(STORED, drafts.value);
}

export interface Draft {
  /** Empty when there is none. A photo is a data URL. */
  text: string;
  set(text: string): void;
}

function draft(key: string): Draft {
  return {
    text: drafts.value.find(([name]) => name === key)?.[1] ?? "",
    set: (text) => change((name) => name === key, ...(text ? ([[key, text]] as Drafts) : [])),
  };
}

const challengesOf = ({ match, team }: Race): string => `${match.snapshot.value.id}/${team}/`;

/** The photo or the answer for the team's present try at a challenge. It outlasts a pause and a reload. One that has both names a `part`. */
export function challengeDraft(race: Race, part = ""): Draft {
  const doing = race.team && race.view.teams[race.team].doing;
  return draft(`${challengesOf(race)}${doing?.territory}${doing?.secondChance ? "/again" : ""}${part}`);
}

/** A later try at the same territory starts afresh. */
export function useForgetOldDrafts(race: Race): void {
  const between = race.team && race.view.teams[race.team].doing?.stage !== "challenge";
  const prefix = challengesOf(race);
  useEffect(() => {
    if (between) change((key) => key.startsWith(prefix));
  }, [between, prefix]);
}

export const messageDraft = ({ match }: Race): Draft => draft(`${match.snapshot.value.id}/message`);
