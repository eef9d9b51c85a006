import { expose } from 'comlink';
import { jobs } from './jobs.ts';
import { timelines } from './timelines.ts';

const api = { ...timelines, ...jobs };

export type WorkerApi = typeof api;

expose(api);
