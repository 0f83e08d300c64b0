import { signal } from "@preact/signals";
import { Refused } from "../../../wire/errors.ts";
import { showProblem } from "../../shell/problems.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Table } from "../table.ts";

/** A photo that has not reached the server. It is kept through a reload, since the moment cannot be taken again. */
export interface Draft {
  /** The match, team and territory that it was taken for. */
  attempt: string;
  dataUrl: string;
  /** The team has pressed its button, so it goes as soon as it can. */
  claimed: boolean;
}

const KEY = "photo-draft";
const stored = signal(recall<Draft>(KEY));

export function keepDraft(draft: Draft | undefined): void {
  stored.value = draft;
  remember(KEY, draft);
}

const matchOf = (table: Table): string => `${table.match.snapshot.value.id} ${table.team}`;

function attemptOf(table: Table): string | null {
  const doing = table.team && table.view.teams[table.team].doing;
  return doing?.stage === "challenge" ? `${matchOf(table)} ${doing.territory}` : null;
}

export const draftOf = (table: Table): Draft | undefined =>
  stored.value?.attempt === attemptOf(table) ? stored.value : undefined;

/** Forgets the photo of an attempt that is over, and says whether a claim was lost with it. */
export function dropOutdatedDraft(table: Table): boolean {
  const draft = stored.value;
  if (!draft?.attempt.startsWith(matchOf(table)) || draftOf(table)) return false;
  keepDraft(undefined);
  return draft.claimed;
}

export async function startDraft(table: Table, photo: Blob): Promise<void> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onload = resolve;
    reader.readAsDataURL(photo);
  });
  keepDraft({ attempt: attemptOf(table) ?? "", dataUrl: String(reader.result), claimed: false });
}

let uploading = false;

/** Uploads the photo, then hands the claim to the outbox. With no answer the draft stays, to be tried again. */
export async function sendDraft(table: Table): Promise<void> {
  const draft = draftOf(table);
  if (!draft?.claimed || !table.team || uploading) return;
  uploading = true;
  try {
    const bytes = Uint8Array.from(atob(draft.dataUrl.split(",")[1] ?? ""), (letter) => letter.charCodeAt(0));
    const photo = await table.match.addPhoto(table.team, new Blob([bytes], { type: "image/jpeg" }));
    // The attempt may have ended during the upload, and the claim must not land on the next one.
    if (stored.value !== draft) return;
    keepDraft(undefined);
    table.act({ type: "report", success: true, photo });
  } catch (problem) {
    if (!(problem instanceof Refused) || problem.failure.status >= 500) return;
    keepDraft({ ...draft, claimed: false });
    showProblem(problem);
  } finally {
    uploading = false;
  }
}
