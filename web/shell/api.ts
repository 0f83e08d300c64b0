import { failed } from "./trouble.ts";

export interface Call {
  method?: "GET" | "POST" | "DELETE";
  token?: string;
  /** Sent as JSON, unless it is a Blob or a form's fields. */
  body?: unknown;
  headers?: Record<string, string>;
}

const PATIENCE_MS = 15_000;
const UPLOAD_PATIENCE_MS = 90_000;

/** One try. Throws `Refused` for the service's own errors; `troubleOf` reads whatever else it throws. */
export async function send(path: string, { method, token, body, headers }: Call = {}): Promise<Response> {
  const isUpload = body instanceof Blob;
  const isJson = body !== undefined && !isUpload && !(body instanceof URLSearchParams);
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(isJson && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
    cache: "no-store",
    signal: AbortSignal.timeout(isUpload ? UPLOAD_PATIENCE_MS : PATIENCE_MS),
  });
  if (response.status < 400) return response;
  throw failed(response, await response.text());
}

export const call = async <Answer>(path: string, options?: Call): Promise<Answer> => (await send(path, options)).json();
