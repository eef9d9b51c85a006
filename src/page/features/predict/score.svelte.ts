import { orNull, type Stored } from '../../common/storage.ts';

const VERSION = 1;

/** Whether each question was answered rightly the first time, when it was still a prediction. */
export class Score {
  private results: Record<string, boolean>;
  private readonly stored: Stored;

  constructor(stored: Stored) {
    const saved = orNull(() => JSON.parse(stored.read()!));
    this.stored = stored;
    this.results = $state.raw(saved?.version === VERSION ? { ...saved.results } : {});
  }

  get asked(): number {
    return Object.keys(this.results).length;
  }

  get right(): number {
    return Object.values(this.results).filter(Boolean).length;
  }

  has(question: string): boolean {
    return question in this.results;
  }

  record(question: string, isRight: boolean): void {
    this.results = { [question]: isRight, ...this.results };
    this.stored.write(JSON.stringify({ version: VERSION, results: this.results }));
  }
}
