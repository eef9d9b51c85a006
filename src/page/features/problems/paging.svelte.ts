/** Which of one run's solutions the gallery shows. */
export class Paging {
  /** How many come before the first in sight. */
  first = $state(0);
  /** How many have been shown. Going back leaves them in place, so that a click can return to them. */
  count = $state(0);

  /** Slides no further than it must to show the newest solution. */
  follow(newest: number, perPage: number): void {
    this.count = Math.max(this.count, newest);
    const showingNewest = Math.min(Math.max(this.first, newest - perPage), newest - 1);
    this.turnTo(showingNewest, perPage);
  }

  turnBack(perPage: number): void {
    this.turnTo(this.first - perPage, perPage);
  }

  /** It may go past those that have been shown, as far as the `total` that have been counted. */
  turnForward(perPage: number, total: number): void {
    const wanted = this.first + perPage;
    this.count = Math.max(this.count, Math.min(wanted + perPage, total));
    this.turnTo(wanted, perPage);
  }

  private turnTo(first: number, perPage: number): void {
    this.first = Math.max(0, Math.min(first, this.count - perPage));
  }
}
