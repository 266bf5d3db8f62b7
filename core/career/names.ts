import { pick, type Random, shuffled } from '../random.ts';
import type { Language } from '../text/translate.ts';

/** Each is written `English/Russian`, so one seed gives the same league in either alphabet. */
const CLUBS = `Frostvik Owls/Совы Фроствика, Old Mill Millers/Мельники Заречья, Pinehaven Moose/Лоси Соснового Бора,
  Kettle Bay Walruses/Моржи Тёплой Бухты, Northgate Lamplighters/Фонарщики Нордгейта, Birchwood Badgers/Барсуки Берёзовки,
  Snowhill Bullfinches/Снегири Белогорья, Copper Falls Miners/Рудокопы Медной Горы, Lumijärvi Lynx/Рыси Лумиярви,
  Foghorn Point Pilots/Лоцманы Туманного Мыса, Maple Dam Beavers/Бобры Кленовой Запруды, Ravensund Ravens/Вороны Равенсунда,
  Last Stop Trammers/Трамвайщики Конечной, Cranberry Marsh Cranes/Журавли Клюквина, Icefjord Narwhals/Нарвалы Исфьорда,
  Gingerton Bakers/Пекари Пряничного, Windy Pass Wolverines/Росомахи Перевала, Silver Lake Pike/Щуки Серебряного Озера,
  Belltower Clockmakers/Часовщики Звонарёва, Polar Post Huskies/Лайки Полярной Почты, Anvil Creek Smiths/Кузнецы Гремячего,
  Amber Coast Otters/Выдры Янтарного Берега, Juniper Hollow Foxes/Лисы Можжевеловки, Starfield Stargazers/Звездочёты Ясногорья`;

/** First names and surnames that belong together. */
const HOMELANDS = [
  {
    first: `Anton/Антон, Fyodor/Фёдор, Gleb/Глеб, Matvei/Матвей, Timofei/Тимофей, Savva/Савва, Yegor/Егор, Platon/Платон,
      Zakhar/Захар, Miron/Мирон, Stepan/Степан, Lev/Лев`,
    last: `Snegiryov/Снегирёв, Metelin/Метелин, Sugrobov/Сугробов, Valenkov/Валенков, Klyushkin/Клюшкин, Ledkov/Ледков,
      Pryanikov/Пряников, Buranov/Буранов, Konkov/Коньков, Ryabinin/Рябинин, Bublikov/Бубликов, Zimin/Зимин,
      Samovarov/Самоваров, Vyugin/Вьюгин, Yershov/Ершов, Kalachov/Калачов`,
  },
  {
    first: `Nils/Нильс, Olle/Олле, Gustav/Густав, Lasse/Лассе, Axel/Аксель, Sixten/Сикстен, Bosse/Боссе, Melker/Мелькер,
      Arvid/Арвид, Folke/Фольке, Ivar/Ивар, Rasmus/Расмус`,
    last: `Isberg/Исберг, Frostlund/Фростлунд, Granqvist/Гранквист, Vinterholm/Винтерхольм, Norrsken/Норршен, Tallmo/Тальму,
      Lingonberg/Лингонберг, Snellman/Снельман, Ekdal/Экдаль, Stormark/Стурмарк, Almgren/Альмгрен, Havsten/Хавстен,
      Kallvik/Кальвик, Rosenlind/Русенлинд, Solbacke/Сульбакке, Falkenby/Фалькенбю`,
  },
  {
    first: `Aatu/Аату, Eino/Эйно, Onni/Онни, Toivo/Тойво, Veikko/Вейкко, Urho/Урхо, Sulo/Суло, Tapio/Тапио, Ilmari/Илмари,
      Kalle/Калле, Otso/Отсо, Reino/Рейно`,
    last: `Lumiala/Лумиала, Pakkanen/Пакканен, Talvitie/Талвитие, Karhula/Кархула, Kuusela/Куусела, Hallanen/Халланен,
      Tuisku/Туйску, Ahvenainen/Ахвенайнен, Routala/Роутала, Mustikka/Мустикка, Kinos/Кинос, Saunamaa/Саунамаа,
      Oravainen/Оравайнен, Viima/Вийма, Puolakka/Пуолакка, Kettula/Кеттула`,
  },
  {
    first: `Vojta/Войта, Bohumil/Богумил, Kamil/Камил, Radim/Радим, Otakar/Отакар, Matěj/Матей, Vilém/Вилем, Luboš/Любош,
      Hynek/Гинек, Zbyněk/Збинек, Kryštof/Криштоф, Alois/Алоис`,
    last: `Mrazík/Мразик, Vločka/Влочка, Koláček/Колачек, Rampouch/Рампоух, Sýkorka/Сикорка, Veverka/Веверка,
      Brusle/Брусле, Knedlík/Кнедлик, Ježek/Ежек, Skočdopole/Скочдополе, Chalupa/Халупа, Vrabec/Врабец,
      Pospíchal/Поспихал, Jahoda/Ягода, Ledvina/Ледвина, Zvonek/Звонек`,
  },
  {
    first: `Gus/Гас, Archie/Арчи, Walt/Уолт, Remy/Реми, Hank/Хэнк, Ollie/Олли, Murray/Мюррей, Felix/Феликс, Dougie/Дуги,
      Gaston/Гастон, Barney/Барни, Wes/Уэс`,
    last: `Winterbourne/Уинтерборн, Laglace/Лаглас, McFlint/Макфлинт, Maplewood/Мейплвуд, Boisvert/Буавер, Snowdale/Сноудейл,
      Puckett/Пакетт, Coldwell/Колдуэлл, Bellerive/Бельрив, Timberly/Тимберли, Northcott/Норткотт, Desneiges/Денеж,
      Pemberton/Пембертон, Hatfield/Хэтфилд, Fairweather/Фэруэзер, Oakhart/Окхарт`,
  },
];

function spelt(list: string, language: Language): string[] {
  return list.split(/,\s+/).map((pair) => pair.split('/')[language === 'en' ? 0 : 1] ?? pair);
}

export function clubNames(random: Random, language: Language): string[] {
  return shuffled(random, spelt(CLUBS, language));
}

/** Gives a new name each time, with a surname that none of `taken` has and that it has not given before. */
export function playerNamer(random: Random, language: Language, taken: readonly string[] = []): () => string {
  const names = HOMELANDS.flatMap(({ first, last }) =>
    spelt(last, language)
      .filter((surname) => !taken.some((name) => name.endsWith(` ${surname}`)))
      .map((surname) => `${pick(random, spelt(first, language))} ${surname}`),
  );
  const unused = shuffled(random, names);
  return () => unused.pop() ?? pick(random, names);
}
