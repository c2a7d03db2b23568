// Plays a search: forward at a speed, on to the next solution, or a step at a time.

import type { Engine } from "../engine";
import type { Method, Moment, Puzzle } from "../protocol";
import type { Context } from "../view";

/** So many take a few hundredths of a second, so a pause never waits long. */
const MOST_STEPS_A_FRAME = 200_000;

/** A hidden tab gets no frames, and should not make up for them. */
const LONGEST_FRAME_SECONDS = 0.25;

export class Player {
  /** In steps a second. */
  speed = 5;
  #engine: Engine;
  /** Stands for the run that is going on. */
  #run?: object;

  constructor(
    private context: Context,
    private onChange: (moment: Moment) => void,
    private onPlayOrPause: () => void,
  ) {
    this.#engine = context.engine();
    context.signal.addEventListener("abort", () => (this.#run = undefined));
  }

  get isPlaying(): boolean {
    return this.#run !== undefined;
  }

  start(puzzle: Puzzle, method: Method): void {
    this.#pauseAt(this.#engine.ask("start", { puzzle, method }));
  }

  step(): void {
    this.#pauseAt(this.#engine.ask("forward", { steps: 1, stopAtSolution: false }));
  }

  back(): void {
    this.#pauseAt(this.#engine.ask("back", {}));
  }

  playOrPause(): void {
    if (this.isPlaying) this.#setRun(undefined);
    else this.context.run(this.#play(false));
  }

  seekSolution(): void {
    this.context.run(this.#play(true));
  }

  #setRun(run: object | undefined): void {
    this.#run = run;
    this.onPlayOrPause();
  }

  #pauseAt(moment: Promise<Moment>): void {
    this.#setRun(undefined);
    this.context.run(moment.then(this.onChange));
  }

  async #play(stopAtSolution: boolean): Promise<void> {
    const run = {};
    this.#setRun(run);
    let [owed, before] = [1, performance.now()];
    while (this.#run === run) {
      const steps = Math.min(stopAtSolution ? Infinity : Math.floor(owed), MOST_STEPS_A_FRAME);
      owed %= 1;
      if (steps > 0) {
        const moment = await this.#engine.ask("forward", { steps, stopAtSolution });
        const hasArrived =
          moment.event === "end" || (stopAtSolution && moment.event === "solution");
        if (hasArrived && this.#run === run) this.#setRun(undefined);
        this.onChange(moment);
      }
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      owed += Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS) * this.speed;
      before = now;
    }
  }
}
