import { CP850, CP1252, type EncodingFactory, MAC_ROMAN, UTF8, UTF16BE, UTF16LE } from "iconv-tiny";
import { chardet } from "jschardet";

/** What Excel writes in English and Portuguese: CSV UTF-8, Unicode text, and the Windows, Macintosh and MS-DOS CSVs. */
const ENCODINGS: Record<string, EncodingFactory> = {
  "utf-8": UTF8,
  "utf-16-le": UTF16LE,
  "utf-16-be": UTF16BE,
  cp1252: CP1252,
  "mac-roman": MAC_ROMAN,
  cp850: CP850,
};

export function decode(bytes: Uint8Array): { text: string; encoding: string } | null {
  const options = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: bytes.length };
  const encoding = chardet.detect(bytes, options).encoding ?? "";
  const text = ENCODINGS[encoding]?.create().decode(bytes);
  return text === undefined ? null : { text, encoding };
}
