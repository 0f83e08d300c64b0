export interface Problem {
  code: string;
  message: string;
}

/** An answer that is not a success. It is plain data, so it crosses from an object to the Worker unchanged. */
export interface Failure {
  status: number;
  error: Problem;
}

export const PASSING = [
  "too-fast",
  "too-many-matches",
  "too-many-sockets",
  "not-saved",
  "overloaded",
  "quota-spent",
] as const;

/** Whether the same request may succeed later, so that it is worth sending again after a wait. */
export const mayPass = ({ error }: Failure): boolean => PASSING.some((code) => code === error.code);

/** Thrown to refuse a request. The edge that catches it sends its `failure`. */
export class Refused extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error.message);
  }

  get code(): string {
    return this.failure.error.code;
  }
}
