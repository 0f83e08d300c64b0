import { ERRORS, type ErrorCode } from "../../../wire/errors.ts";

const sentences = Object.entries(ERRORS).map(([code, [, sentence]]) => [code, sentence]);

export default {
  home: "Bandeira home",
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected. Copy it from there.",
  defaultName: "Player",
  noAnswer: "The server did not answer. Check your connection.",
  partMissing: "Part of the page did not load. Check your connection and reload.",
  deadLink: "This link leads nowhere",
  deadLinkWhy: "The match may have expired or been deleted, or a piece of the link was lost on the way.",
  startAnother: "Start a new match",
  errors: Object.fromEntries(sentences) as Record<ErrorCode, string>,
};
