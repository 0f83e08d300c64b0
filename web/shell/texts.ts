import { ERRORS, type ErrorCode } from "../../wire/errors.ts";
import { translated } from "./language.ts";

const sentences = Object.entries(ERRORS).map(([code, [, sentence]]) => [code, sentence]);

export const texts = translated({
  home: (site: string) => `${site} home`,
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected. Copy it from there.",
  defaultName: "Player",
  partMissing: "Part of the page has not loaded yet. This page keeps trying.",
  loading: "Loading…",
  stillTrying: "This page keeps trying.",
  trouble: {
    offline: { sign: "Offline", why: "The server did not answer. Check your connection." },
    quota: { sign: "Quota spent", why: "This site has spent its daily quota, which renews at midnight UTC." },
    server: { sign: "Server busy", why: "The server is busy or in trouble. Your connection is fine." },
    "error-page": { sign: "Site down", why: "The server is in trouble, or has spent its daily quota." },
    bug: { sign: "Server bug", why: "The server ran into a bug of ours, which has been logged." },
  },
  outbox: {
    label: "Outbox",
    unnamed: "Your move",
    waiting: "Waiting to be sent",
    lapsed: "Did not count",
    late: "Not confirmed",
    lateWhy: "It has waited for over a minute, and things may have changed.",
    sendAnyway: "Send",
    discard: "Don't send",
    dismiss: "OK",
  },
  nameNeeded: "Type a name that others can read.",
  nameTooLong: (most: number) => `Use a shorter name: ${most} characters at most.`,
  deadLink: "This link leads nowhere",
  deadLinkWhy: "The match may have expired or been deleted, or a piece of the link was lost on the way.",
  startAnother: "Start a new match",
  saveSeats: "Save my seats",
  errors: Object.fromEntries(sentences) as Record<ErrorCode, string>,
});
