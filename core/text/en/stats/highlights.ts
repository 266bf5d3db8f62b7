export const highlights = {
  compare: {
    open: 'Compare',
    title: 'Side by side',
    with: 'Compare with',
    choose: 'Choose…',
    nobody: 'Nobody to compare with yet',
    statistic: 'Statistic',
    winShare: 'Games won',
    goalsPerGame: 'Goals per game',
    concededPerGame: 'Allowed per game',
    peak: 'Best Elo rating',
    winsBetween: 'Wins against each other',
    goalsBetween: 'Goals against each other',
  },
  bestGoal: {
    title: 'Goal of the tournament',
    watch: 'Watch',
    chance: 'A {{chance}} chance',
  },
  video: { save: 'Save video', making: 'Making the video…' },
  unit: { heading: 'Unit', goals: 'goals', wins: 'wins', seconds: 'seconds', kmh: 'km/h', assists: 'assists', points: 'points', saves: 'saves' },
  asShown: 'As shown',
};
