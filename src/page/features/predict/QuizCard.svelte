<script lang="ts">
  import { outcomeOf } from '../../../problems/outcome.ts';
  import { isAt } from '../../core/bookmark.ts';
  import type { App } from '../../core/app.svelte.ts';
  import Icon from '../../common/Icon.svelte';
  import { neighbour, visitNeighbour } from '../lessons/bookmarks.ts';
  import { Lesson } from '../lessons/lesson.svelte.ts';
  import { captionAt } from '../lessons/lessons.ts';
  import { attemptsOf } from '../../board/attempts.ts';
  import AttemptTable from '../solve/AttemptTable.svelte';
  import { strayText } from './prompts.ts';
  import { Quiz } from './quiz.svelte.ts';

  let { app }: { app: App } = $props();

  const quiz = $derived(app.stateOf(Quiz));
  const { player, frame, definition } = $derived(app);
  const { question, reply, stray, marked, score } = $derived(quiz);
  const attempts = $derived(reply && attemptsOf(frame, app.terms.digits));
  const isOver = $derived(outcomeOf(frame.event) !== null);
  /** A lesson that has asked this question has something of its own to come next. */
  const followsLesson = $derived.by(() => {
    const { current } = app.stateOf(Lesson);
    const asked = reply ? reply.askedAt : frame.step;
    const isItsQuestion =
      current &&
      (current.done ? captionAt(current, app.place) : isAt({ ...app.place, step: asked }, current));
    return Boolean(isItsQuestion && current?.place.mode === 'predict' && neighbour(app, 1));
  });
  let card: HTMLElement;
  let nextButton: HTMLButtonElement;

  function answer(choice: string): void {
    quiz.answer(choice);
    // The choices are about to go, and the focus must not go with them.
    nextButton.focus({ preventScroll: true });
  }

  function next(): void {
    if (followsLesson) return visitNeighbour(app, 1);
    player.pause();
    if (isOver) player.seek(0);
    quiz.next(question ? 1 : 0);
    // The button is about to become Skip, and the answers come before it.
    card.focus({ preventScroll: true });
  }
</script>

<div bind:this={card} class="card stack quiz" tabindex="-1">
  <div class="feedback" aria-live="polite">
    {#if reply}
      {const isRight = $derived(reply.given === reply.question.answer)}
      <p class="callout {isRight ? 'plain' : 'own'}">
        <b class="toned">
          <Icon name={isRight ? 'pass' : 'fail'} />
          {isRight ? 'Right:' : 'Not quite.'}
        </b>
        {#if !isRight}You said “{reply.given}”. The answer is{/if}
        “{reply.question.answer}”.
        {#if reply.isRepeated}You have answered this before, so it is not scored.{/if}
      </p>
    {:else if question && stray}
      <p class="callout plain">{strayText(stray, question, app.terms, frame.board)}</p>
    {/if}
  </div>
  {#if attempts}
    <div class="table">
      <AttemptTable {...attempts} terms={app.terms} fate={definition.fate!} />
    </div>
  {:else if marked}
    <div class="row choices">
      <button class="primary" onclick={() => quiz.pick(marked)}>
        Answer {question?.kind === 'fit' ? app.terms.cellName(marked.cell) : marked.answer}
      </button>
      <button onclick={() => quiz.mark(null)}>Cancel</button>
    </div>
  {:else if question?.choices.length}
    <div class="row choices" role="group" aria-label="Your answer">
      {#each question.choices as choice}<button onclick={() => answer(choice)}>
          {choice}
        </button>{/each}
    </div>
  {:else}
    <p class="waiting">
      {question
        ? 'Answer on the board.'
        : isOver
          ? 'The run is over.'
          : `Press ${followsLesson ? 'Go on' : 'Next question'}, or play on until there is a question.`}
    </p>
  {/if}
  <div class="row foot" data-needed>
    <p>Score: <b>{score.right} of {score.asked}</b></p>
    <button class="quiet stop" onclick={() => quiz.toggle()}>Stop predicting</button>
    <button bind:this={nextButton} class={{ primary: !question }} onclick={next}>
      {question ? 'Skip' : followsLesson ? 'Go on' : isOver ? 'Start again' : 'Next question'}
    </button>
  </div>
</div>

<style>
  .quiz {
    gap: 0;
    min-height: 17rem;
    font-size: 1.125rem;
    text-align: center;
  }

  /* Its room is kept, so that the answers stay put. */
  .feedback {
    min-height: 4rem;
  }

  .feedback p {
    margin: var(--space-3) var(--space-3) 0;
    text-align: start;
  }

  .choices,
  .waiting {
    justify-content: center;
    margin-block: auto;
    padding: var(--space-3);
  }

  .waiting {
    color: var(--muted);
  }

  .choices button {
    min-width: 3.25rem;
    min-height: 3.25rem;
    font-size: 1.375rem;
  }

  .foot {
    margin-top: auto;
    padding: var(--space-3);
  }

  .foot p {
    margin-right: auto;
  }

  @media (width < 40rem) or (height < 32rem) {
    .quiz {
      min-height: 0;
      font-size: 1rem;
    }

    .feedback {
      min-height: 0;
    }

    .feedback p {
      margin: var(--space-1);
    }

    .choices,
    .waiting,
    .foot {
      gap: var(--space-1);
      padding: var(--space-1);
    }

    .waiting {
      align-content: center;
      min-height: 3rem;
    }

    .foot,
    .foot button {
      padding-inline: 0.375rem;
      font-size: 0.8125rem;
    }

    /* Next question comes straight after the verdict, within the screen. */
    .table,
    .stop {
      order: 1;
    }

    .choices button {
      min-width: 2.75rem;
      min-height: 2.5rem;
      padding-inline: var(--space-2);
      font-size: 1.125rem;
    }
  }
</style>
