import { translated } from "../../shell/language.ts";

export const texts = translated({
  title: "Tournaments",
  pitch:
    "A knockout, a round robin or Swiss rounds for your club, school or convention, with live standings for a projector or your website.",
  create: "Run a tournament",
  yours: "Your events",
  organising: "You are organising",
  playing: "You are playing",
  following: "You are following",
  whenLastSeen: "Under way when last seen",
  finished: "Finished",
});
