import grids from './grids.py?raw';
import harness from './harness.py?raw';
import instrument from './instrument.py?raw';
import watcher from './watcher.py?raw';

/** The recorder's source, to be written wherever Python is about to run. */
export const PYTHON_FILES = {
  'grids.py': grids,
  'harness.py': harness,
  'instrument.py': instrument,
  'watcher.py': watcher,
};
