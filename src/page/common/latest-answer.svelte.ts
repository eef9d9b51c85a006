/**
 * The answer to a quick question for a worker. Only one is asked at a time, and then the latest, so
 * the last answer stands until the next comes. Call it in a component.
 */
export function latestAnswer<Question, Answer>(
  question: () => Question | null,
  ask: (question: Question) => Promise<Answer>,
): () => Answer | undefined {
  let answer = $state.raw<Answer>();
  let waiting: Question | null = null;
  let isAsking = false;

  async function catchUp(): Promise<void> {
    isAsking = true;
    while (waiting !== null) {
      const asked = waiting;
      waiting = null;
      answer = await ask(asked);
    }
    isAsking = false;
  }

  $effect(() => {
    waiting = question();
    if (!isAsking) void catchUp();
    return () => (waiting = null);
  });

  return () => answer;
}
