import { isSameRun } from '../../../player/identity.ts';
import { showPopup } from '../../common/Popup.svelte';
import type { App } from '../../core/app.svelte.ts';
import type { Feature } from '../../core/feature.ts';
import BookmarkMenu from './BookmarkMenu.svelte';
import { startLesson, visitNeighbour } from './bookmarks.ts';
import { LastLesson } from './last-lesson.ts';
import { Lesson } from './lesson.svelte.ts';
import LessonBar from './LessonBar.svelte';
import { Notes, SAVED_NOTES_ID } from './notes.svelte.ts';
import Welcome from './Welcome.svelte';
import { isWelcoming } from './welcome.ts';

/** Whether the page has opened this tab or this comparison itself, so that all of it must be seen. */
function isShowingOff(app: App): boolean {
  const { current, firstPlayed } = app.stateOf(Lesson);
  if (!current) return app.run === firstPlayed && app.tab === 'tree' && app.view === 'solve';
  if (!isSameRun(current.place.run, app.run)) return false;
  if (app.activity.cover) return app.view === current.place.cover?.view;
  return app.view === 'solve' && current.tab === app.tab;
}

/** Bookmarks, and the lessons that are made of them. */
export const LESSONS: Feature<App> = {
  start({ catalogue, stored }) {
    const inFile = globalThis.document?.getElementById(SAVED_NOTES_ID)?.textContent;
    const notes = new Notes(catalogue, stored('localStorage', 'notes'), inFile);
    return new Lesson(
      catalogue,
      notes,
      new LastLesson(catalogue, stored('localStorage', 'lesson')),
    );
  },
  slots: { banner: LessonBar, beforeCard: Welcome, overlay: BookmarkMenu },
  topic: (app) => [app.stateOf(Lesson).stop, isShowingOff(app)],

  link(app) {
    const { bookmarks, builtIn, stop } = app.stateOf(Lesson);
    return { bookmarks, lesson: builtIn, stop };
  },

  onOpen(app, link) {
    const lesson = app.stateOf(Lesson);
    lesson.open(link);
    if (lesson.current?.playsWholeRun) app.player.setTempo(app.wholeRunTempo);
  },

  onPlay(app) {
    if (!isWelcoming(app) || app.settings.layout !== 'full') return;
    app.choose({ tab: 'tree' });
    app.stateOf(Lesson).firstPlayed = app.run;
    if (!app.player.hasChosenSpeed) app.player.setTempo(app.wholeRunTempo);
  },

  layout(app) {
    if (isWelcoming(app) && app.settings.layout === 'full') return { phoneRest: 14, phoneLines: 3 };
    return { isCompact: isShowingOff(app) };
  },

  teachItems: (app) => [
    {
      position: 1,
      name: 'Show me how it works',
      hint: 'A short tour for a newcomer',
      run: () => startLesson(app, 'tour'),
    },
    {
      position: 2,
      name: 'The 20-minute lesson',
      hint: 'The stops of the teaching guide',
      run: () => startLesson(app, 'guide'),
    },
    {
      position: 5,
      name: 'Bookmarks',
      hint: 'Steps worth showing, and a lesson of your own',
      run: () => showPopup('bookmarks'),
    },
  ],

  shortcuts: [
    { keys: [['m']], does: 'Bookmark this step', run: () => showPopup('bookmarks') },
    { keys: [[']'], ['[']], does: 'Next, previous bookmark', run: visitNeighbour },
  ],
};
