import iconv from "@vscode/iconv-lite-umd";
import { chardet } from "jschardet";

/** What Excel writes in English and Portuguese: CSV UTF-8, Unicode text, and the Windows, Macintosh and MS-DOS CSVs. */
const includeEncodings = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252", "mac-roman", "cp850"];

export function decode(bytes: Uint8Array): { text: string; encoding: string } | null {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  return encoding ? { text: iconv.decode(bytes, encoding), encoding } : null;
}
