export const rosters = {
  standIn: 'Дублёр {{number}}',
  change: { addTeam: 'Новая команда «{{team}}»', squad: 'Расстановка команды «{{team}}»' },
  error: {
    teamGone: 'Этой команды больше нет.',
    playerGone: 'Этого игрока больше нет.',
    pickedTwice: 'Игрок может занимать только одно место в девятке.',
    notOnRoster: 'В девятку можно взять только игроков из состава команды.',
  },
};
