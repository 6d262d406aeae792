/** Jobs waiting under their callers' names. One that several callers want waits under each. */
export class FairLine<Job> {
  /** Each caller's jobs, oldest first. The caller who was served last is at the end. */
  private readonly lanes = new Map<string, Set<Job>>();
  private readonly namesOf = new Map<Job, Set<string>>();

  get size(): number {
    return this.namesOf.size;
  }

  jobs(): Job[] {
    return [...this.namesOf.keys()];
  }

  has(job: Job): boolean {
    return this.namesOf.has(job);
  }

  add(job: Job, name: string): void {
    this.lanes.set(name, (this.lanes.get(name) ?? new Set<Job>()).add(job));
    this.namesOf.set(job, (this.namesOf.get(job) ?? new Set<string>()).add(name));
  }

  remove(job: Job): void {
    for (const name of this.namesOf.get(job) ?? []) this.leave(job, name);
  }

  /** Takes the oldest job of the caller whose turn it is, among those who may go. */
  take(mayGo: (name: string) => boolean): { job: Job; name: string } | undefined {
    for (const [name, lane] of this.lanes) {
      const [job] = lane;
      if (job === undefined || !mayGo(name)) continue;
      this.lanes.delete(name);
      this.lanes.set(name, lane);
      this.remove(job);
      return { job, name };
    }
    return undefined;
  }

  /** Takes the newest job of whoever has most waiting, passing over those that others want too. */
  evict(): Job {
    for (;;) {
      const [name, lane] = [...this.lanes].reduce((a, b) => (a[1].size > b[1].size ? a : b));
      const job = [...lane].at(-1) as Job;
      this.leave(job, name);
      if (!this.has(job)) return job;
    }
  }

  private leave(job: Job, name: string): void {
    const [lane, names] = [this.lanes.get(name), this.namesOf.get(job)];
    if (lane?.delete(job) && lane.size === 0) this.lanes.delete(name);
    if (names?.delete(name) && names.size === 0) this.namesOf.delete(job);
  }
}
