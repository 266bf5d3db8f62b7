import { app } from './en/app.ts';
import { art } from './en/art.ts';
import { career } from './en/career.ts';
import { club } from './en/club.ts';
import { combinations } from './en/combinations.ts';
import { desk } from './en/desk.ts';
import { hall } from './en/hall.ts';
import { looks } from './en/looks.ts';
import { plan } from './en/plan.ts';
import { play } from './en/play.ts';
import { rosters } from './en/rosters.ts';
import { sharing } from './en/sharing.ts';
import { stats } from './en/stats.ts';
import { trainer } from './en/trainer.ts';

export const en = {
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
