export const rosters = {
  standIn: 'Stand-in {{number}}',
  change: { addTeam: 'New team {{team}}', squad: 'Line-up of {{team}}' },
  error: {
    teamGone: 'This team no longer exists.',
    playerGone: 'This player no longer exists.',
    pickedTwice: 'A player can have only one place in the squad.',
    notOnRoster: 'Only players on the team’s roster can be in its squad.',
  },
};
