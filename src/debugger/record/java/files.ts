import boards from './Boards.java?raw';
import clock from './Clock.java?raw';
import compile from './Compile.java?raw';
import edits from './Edits.java?raw';
import ending from './Ending.java?raw';
import entryCall from './EntryCall.java?raw';
import functions from './Functions.java?raw';
import grids from './Grids.java?raw';
import harness from './Harness.java?raw';
import instrumenter from './Instrumenter.java?raw';
import items from './Items.java?raw';
import json from './Json.java?raw';
import place from './Place.java?raw';
import program from './Program.java?raw';
import scope from './Scope.java?raw';
import source from './Source.java?raw';
import terminal from './Terminal.java?raw';
import values from './Values.java?raw';
import watcher from './Watcher.java?raw';
import writes from './Writes.java?raw';

/** The recorder's source, to be compiled by the machine's own JDK. */
export const JAVA_FILES = {
  'Boards.java': boards,
  'Clock.java': clock,
  'Compile.java': compile,
  'Edits.java': edits,
  'Ending.java': ending,
  'EntryCall.java': entryCall,
  'Functions.java': functions,
  'Grids.java': grids,
  'Harness.java': harness,
  'Instrumenter.java': instrumenter,
  'Items.java': items,
  'Json.java': json,
  'Place.java': place,
  'Program.java': program,
  'Scope.java': scope,
  'Source.java': source,
  'Terminal.java': terminal,
  'Values.java': values,
  'Watcher.java': watcher,
  'Writes.java': writes,
};
