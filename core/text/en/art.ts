export const art = {
  replay: 'Replay of the goal',
  play: 'Play',
  pause: 'Pause',
  position: 'Moment of the replay',
  seconds: '{{seconds}} s',
  speed: 'Speed',
  slow: 'Slow motion',
  full: 'Full speed',
  noClip: 'No replay',
  clipDamaged: 'The recording of this goal cannot be read. The goal still counts, and other replays are unaffected.',
};
