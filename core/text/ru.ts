import { app } from './ru/app.ts';
import { art } from './ru/art.ts';
import { career } from './ru/career.ts';
import { club } from './ru/club.ts';
import { combinations } from './ru/combinations.ts';
import { desk } from './ru/desk.ts';
import { hall } from './ru/hall.ts';
import { looks } from './ru/looks.ts';
import { plan } from './ru/plan.ts';
import { play } from './ru/play.ts';
import { rosters } from './ru/rosters.ts';
import { sharing } from './ru/sharing.ts';
import { stats } from './ru/stats.ts';
import { trainer } from './ru/trainer.ts';

export const ru = {
  app,
  art,
  career,
  club,
  combinations,
  desk,
  hall,
  looks,
  plan,
  play,
  rosters,
  sharing,
  stats,
  trainer,
};
