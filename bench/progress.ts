/** How far one client has been brought, for one waiter at a time. */
export class Progress {
  version = -1;
  /** When that version came, by `performance.now()`. */
  arrivedAt = 0;
  private failure: Error | null = null;
  private check = (): void => {};

  arrive(version: number): void {
    this.version = version;
    this.arrivedAt = performance.now();
    this.check();
  }

  fail(failure: Error): void {
    this.failure = failure;
    this.check();
  }

  reach(version: number): Promise<void> {
    return new Promise((resolve, reject) => {
      this.check = () => {
        if (this.failure) reject(this.failure);
        else if (this.version >= version) resolve();
      };
      this.check();
    });
  }
}
