/** The milliseconds for which a match has been on the screen. So no clock runs out in a pocket. */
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
