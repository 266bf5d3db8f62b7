import type { Db } from '../connection.ts';

/** Format 6 labelled each change with one of these keys. */
const SENTENCES: Record<string, [en: string, ru: string]> = {
  'desk.change.create': ['starting {{name}}', 'создание турнира «{{name}}»'],
  'desk.change.rename': ['renaming a tournament to {{name}}', 'переименование турнира в «{{name}}»'],
  'desk.change.archive': ['archiving {{name}}', 'перенос турнира «{{name}}» в архив'],
  'desk.change.unarchive': ['taking {{name}} out of the archive', 'возврат турнира «{{name}}» из архива'],
  'desk.change.delete': ['deleting {{name}}', 'удаление турнира «{{name}}»'],
  'desk.change.people': ['who plays which team', 'распределение команд'],
  'desk.change.minutes': ['the length of a match', 'изменение длины матча'],
  'desk.change.join': ['a late entry', 'добавление участника'],
  'desk.change.withdraw': ['the withdrawal of {{team}}', 'снятие команды «{{team}}»'],
  'desk.change.reinstate': ['the return of {{team}}', 'возвращение команды «{{team}}»'],
  'desk.change.result': ['the result of {{home}} – {{away}}', 'результат матча {{home}} — {{away}}'],
  'desk.change.results': ['several results', 'ввод результатов'],
  'desk.change.correct': ['the correction of {{home}} – {{away}}', 'исправление матча {{home}} — {{away}}'],
  'desk.change.clear': ['clearing {{home}} – {{away}}', 'сброс результата матча {{home}} — {{away}}'],
  'desk.change.putBack': ['putting a game back', 'возврат матча в зачёт'],
  'desk.change.addGame': ['adding a game', 'добавление матча'],
  'rosters.change.addTeam': ['New team {{team}}', 'Новая команда «{{team}}»'],
  'rosters.change.editTeam': ['Changes to {{team}}', 'Правка команды «{{team}}»'],
  'rosters.change.deleteTeam': ['Deletion of {{team}}', 'Удаление команды «{{team}}»'],
  'rosters.change.squad': ['Line-up of {{team}}', 'Расстановка команды «{{team}}»'],
  'rosters.change.addPlayer': ['New player {{player}}', 'Новый игрок {{player}}'],
  'rosters.change.editPlayer': ['Changes to {{player}}', 'Правка игрока {{player}}'],
  'rosters.change.transfer': ['Transfer of {{player}}', 'Переход игрока {{player}}'],
  'rosters.change.retire': ['Retirement of {{player}}', 'Уход игрока {{player}}'],
  'rosters.change.bringBack': ['Return of {{player}}', 'Возвращение игрока {{player}}'],
  'rosters.import.change.roster': ['Import of rosters', 'Импорт составов'],
  'rosters.import.change.results': [
    'Import of results into {{tournament}}',
    'Импорт результатов в турнир «{{tournament}}»',
  ],
  'play.match.change': ['the match {{home}} – {{away}}', 'матч {{home}} – {{away}}'],
};

/** From here on a label is the sentence itself, in every language. */
export function wordedChanges(db: Db): void {
  const write = db.prepare('UPDATE changes SET label = :label WHERE id = :id');
  for (const { id, label } of db.prepare('SELECT id, label FROM changes').all() as { id: number; label: string }[]) {
    const { key, values } = JSON.parse(label);
    const [en, ru] = (SENTENCES[key] ?? [key, key]).map((text: string) =>
      text.replace(/{{(\w+)}}/g, (_, name) => values[name]),
    );
    write.run({ id, label: JSON.stringify({ en, ru }) });
  }
}
