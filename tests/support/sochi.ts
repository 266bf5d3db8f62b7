// The men's tournament of the 2014 Olympics. The scores are from github.com/fakeronjan/forsberg.

export const SOCHI_SEEDS = 'RUS FIN CZE SWE CAN SVK USA NOR SUI LAT AUT SVN'.split(' ');
export const SOCHI_RANKS = 'SWE USA CAN FIN RUS SUI CZE SVN AUT SVK LAT NOR'.split(' ');
export const SOCHI_PLACES = 'CAN SWE FIN USA RUS CZE SVN LAT SUI AUT SVK NOR'.split(' ');

const GAMES = `
  CZE SWE 2-4, LAT SUI 0-1, CAN NOR 3-1, FIN AUT 8-4, RUS SVN 5-2, SVK USA 1-7,
  CAN AUT 6-0, CZE LAT 4-2, NOR FIN 1-6, SWE SUI 1-0, SUI CZE 1-0, SVK SVN 1-3,
  SWE LAT 5-3, USA RUS 3-2 SO, AUT NOR 3-1, FIN CAN 1-2 OT, RUS SVK 1-0 SO, SVN USA 1-5,
  CZE SVK 5-3, RUS NOR 4-0, SUI LAT 1-3, SVN AUT 4-0, CAN LAT 2-1, FIN RUS 3-1,
  SWE SVN 5-0, USA CZE 5-2, SWE FIN 2-1, USA CAN 0-1, USA FIN 0-5, SWE CAN 0-3,`;

/** In the order of play. The first 18 are the groups'. */
export const SOCHI_GAMES = [...GAMES.matchAll(/(\w{3}) (\w{3}) (\d)-(\d)(?: (OT|SO))?/g)].map(
  ([, home, away, first, second, mark]) => ({
    home,
    away,
    score: [Number(first), Number(second)],
    decided: { OT: 'overtime', SO: 'shootout' }[mark] ?? 'regulation',
  }),
);
