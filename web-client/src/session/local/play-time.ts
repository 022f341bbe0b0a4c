/** The milliseconds for which a match has been on the screen. Its clocks run on this, so they stop while it is hidden. */
export class PlayTime {
  private banked = 0;
  private runningSince: number | null = null;

  get now(): number {
    return this.banked + (this.runningSince === null ? 0 : Math.floor(performance.now() - this.runningSince));
  }

  run(running: boolean): void {
    this.banked = this.now;
    this.runningSince = running ? performance.now() : null;
  }

  /** Another tab, or an earlier visit, may have come further. */
  reach(time: number): void {
    this.banked += Math.max(0, time - this.now);
  }
}
