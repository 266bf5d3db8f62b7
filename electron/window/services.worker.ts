import { workerData } from 'node:worker_threads';
import { logStrayFaults } from '../log.ts';
import { storeAt } from '../services/data/store.ts';
import { startChores } from './chores.ts';
import { createGate } from './gate.ts';
import { offerToMainThread } from './main-thread.ts';

const store = storeAt(workerData as string);
logStrayFaults(store.folder);

const services = {
  answer: createGate(store),
  startChores: () => startChores(store),
  end: () => {
    store.close();
    process.exit();
  },
};
export type Services = typeof services;

offerToMainThread(services);
