/** Each is well above real use. docs/api.md says what a client gets past one. */
export const LIMITS = {
  creationBytes: 1_048_576,
  bodyBytes: 16_384,
  nesting: 16,
  nameLength: 40,
  /** Shared equally between the sides. */
  versions: 20_000,
  lobbyChangesPerSeat: 200,
  scheduleDays: 366,
  briefingText: 2_000,
  briefingPlace: 300,
  briefingPhone: 40,
  sockets: 1_000,
  requestsPerSecond: 100,
  requestBurst: 1_000,
  photoBytes: 307_200,
  photosPerSeat: 100,
  subscriptionsPerToken: 10,
  messageLength: 500,
  messagesPerMinute: 20,
  messagesPerSeat: 300,
  messagesPerOfficial: 1_000,
  returnsPerSeat: 20,
  saveBytes: 1_048_576,
  /** A larger save needs the site's passphrase, if it has one. This much holds some hundreds of matches' keys. */
  freeSaveBytes: 32_768,
  saveDays: 400,
} as const;
