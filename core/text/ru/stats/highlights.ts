export const highlights = {
  compare: {
    open: 'Сравнить',
    title: 'Сравнение',
    with: 'Сравнить с',
    choose: 'Выберите…',
    nobody: 'Пока не с кем сравнить',
    statistic: 'Показатель',
    winShare: 'Доля побед',
    goalsPerGame: 'Забито за игру',
    concededPerGame: 'Пропущено за игру',
    peak: 'Лучший рейтинг Эло',
    winsBetween: 'Победы в личных встречах',
    goalsBetween: 'Голы в личных встречах',
  },
  bestGoal: {
    title: 'Гол турнира',
    watch: 'Смотреть',
    chance: 'Шанс забить: {{chance}}',
  },
  video: { save: 'Сохранить видео', making: 'Видео готовится…' },
  unit: { heading: 'Единица', goals: 'голы', wins: 'победы', seconds: 'секунды', kmh: 'км/ч', assists: 'передачи', points: 'очки', saves: 'сейвы' },
  asShown: 'Как на экране',
};
