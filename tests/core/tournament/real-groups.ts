/** Five IIHF round robins. A game is `HOME AWAY SCORE`; a row of the published table is `TEAM GAMES POINTS GOALS`. */
export const REAL_GROUPS = [
  {
    name: '2024 World Championship, Division I A',
    games: `KOR SLO 4-2, JPN HUN 1-3, ROU ITA 1-6, SLO ROU 6-1, HUN KOR 6-2, ITA JPN 4-3 OT,
      HUN ROU 1-2, JPN KOR 4-3, SLO ITA 2-0, KOR ROU 2-3, SLO JPN 3-1, ITA HUN 2-3 OT,
      ROU JPN 4-2, ITA KOR 8-1, HUN SLO 2-1`,
    table: `HUN 5 11 15-8, SLO 5 9 14-8, ITA 5 9 20-10, ROU 5 9 11-17, JPN 5 4 11-17, KOR 5 3 12-23`,
  },
  {
    name: '2017 World Championship, Division I A',
    games: `UKR HUN 3-5, KOR POL 4-2, AUT KAZ 2-3, KAZ KOR 2-5, POL UKR 2-1, HUN AUT 1-3,
      KAZ POL 1-0 OT, HUN KOR 1-3, UKR AUT 0-1, KAZ UKR 4-2, POL HUN 2-0, AUT KOR 5-0,
      HUN KAZ 1-3, POL AUT 0-11, KOR UKR 2-1 SO`,
    table: `AUT 5 12 22-4, KOR 5 11 14-11, KAZ 5 11 13-10, POL 5 7 6-17, HUN 5 3 8-14, UKR 5 1 7-14`,
  },
  {
    name: '2015 World Championship, group A',
    games: `CAN LAT 6-1, CZE SWE 5-6 SO, FRA GER 1-2, LAT CZE 2-4, SUI AUT 3-4 SO, AUT SWE 1-6,
      CAN GER 10-0, FRA SUI 1-3, CAN CZE 6-3, LAT SWE 1-8, AUT FRA 0-2, SUI GER 1-0,
      SUI LAT 1-2 OT, SWE CAN 4-6, CZE FRA 5-1, SWE GER 4-3, CZE AUT 4-0, GER LAT 2-1,
      AUT LAT 1-2 OT, FRA CAN 3-4, SWE SUI 2-1 OT, GER CZE 2-4, SUI CAN 2-7, GER AUT 2-3 SO,
      SWE FRA 4-2, CAN AUT 10-1, CZE SUI 2-1 SO, LAT FRA 2-3 SO`,
    table: `CAN 7 21 49-14, SWE 7 16 34-19, CZE 7 15 27-18, SUI 7 10 12-18, GER 7 7 11-24, FRA 7 5 13-20,
      LAT 7 5 11-25, AUT 7 5 10-29`,
  },
  {
    name: '2010 World Championship, group C',
    games: `CZE FRA 6-2, NOR SWE 2-5, CZE NOR 2-3, SWE FRA 3-2, FRA NOR 1-5, SWE CZE 1-2`,
    table: `SWE 3 6 9-6, CZE 3 6 10-6, NOR 3 6 10-8, FRA 3 0 5-14`,
  },
  {
    name: '2010 World Junior Championship, group A',
    games: `LAT CAN 0-16, SVK USA 3-7, USA SUI 3-0, SVK LAT 8-3, CAN SUI 6-0, LAT USA 1-12,
      CAN SVK 8-2, SUI LAT 7-5, SUI SVK 4-1, USA CAN 4-5 SO`,
    table: `CAN 4 11 35-6, USA 4 10 26-9, SUI 4 6 11-15, SVK 4 3 14-22, LAT 4 0 9-43`,
  },
];
