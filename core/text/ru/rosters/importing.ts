export const importing = {
  title: 'Импорт',
};
