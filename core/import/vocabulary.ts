/**
 * Every word that an import knows, in English, Russian, German, Czech, Swedish and Finnish, in that order. Case,
 * accents, spaces and punctuation do not count. Among a field's headings the earliest wins, and one that ends in "?" has
 * other uses, so the column's values must bear it out.
 */
type Words = readonly [en: string, ru: string, de: string, cs: string, sv: string, fi: string];

// biome-ignore format: a meaning reads best as one row
export const VOCABULARY = {
  heading: {
    name: ['full name, player name, player, participant, entrant, skater, name', 'фио, фамилия имя, фамилия и имя, имя и фамилия, имя фамилия, имя игрока, фамилия имя отчество, игрок, хоккеист, участник, имя', 'spieler, spielername, spielerin, teilnehmer, name vorname, vor und nachname', 'hráč, hráčka, jméno a příjmení, příjmení a jméno, jméno hráče, účastník, jméno', 'spelare, spelarnamn, deltagare, namn', 'pelaaja, pelaajan nimi, osallistuja, nimi'],
    first_name: ['first name, first names, given name, given names, forename, christian name, fname, first, given', '', 'vorname', 'křestní jméno, křestní', 'förnamn', 'etunimi'],
    last_name: ['last name, surname, family name, lname, last, family', 'фамилия', 'nachname, familienname, zuname', 'příjmení', 'efternamn', 'sukunimi'],
    team: ['team, team code, team name, team abbrev, team abbreviation, tm', 'команда, сборная', 'mannschaft', 'tým, mužstvo, družstvo', 'lag', 'joukkue'],
    club: ['club, club name, club team, current club', 'клуб', 'verein, klub', 'oddíl', 'klubb, förening', 'seura'],
    country: ['country, nation', 'страна', 'land', 'země, stát', 'landslag', 'maa'],
    number: ['jersey number, shirt number, sweater number, uniform number, jersey no, jersey #, shirt no, shirt #, jersey, shirt, sweater, number, no, num, nr, #', 'игровой номер, игровой №, номер, ном', 'rückennummer, trikotnummer, trikot, nummer', 'číslo dresu, dres, číslo, č?', 'tröjnummer, tröja', 'pelinumero, numero, nro'],
    position: ['position, pos, role', 'позиция, амплуа, поз', 'spielposition', 'pozice, post', '', 'pelipaikka, paikka?'],
    ranking: ['ranking, rank, world ranking, world rank, ranking position, wr, seed, seeding, pos?, position?, place?', 'место в рейтинге, рейтинг, ранг, посев, место?', 'rangliste, weltrangliste, rang, setzung, platz?', 'žebříček, nasazení, pořadí?', 'världsranking, seedning, placering?', 'sijoitus, sija?'],
    home: ['home, home team, team home, home team name, home name, home player, host, hosts, team 1, team a, player 1, player a', 'хозяева, хозяин, команда хозяев, дома, команда 1, команда а, игрок 1, участник 1', 'heim, heimmannschaft, heimteam, gastgeber, mannschaft 1, spieler 1', 'domácí, domácí tým, tým 1, hráč 1', 'hemma, hemmalag, lag 1, spelare 1', 'koti, kotijoukkue, joukkue 1, pelaaja 1'],
    away: ['away, away team, team away, away team name, away name, away player, visitor, visitors, visiting team, visitor team, road, road team, guest, guests, team 2, team b, player 2, player b', 'гости, гость, команда гостей, в гостях, команда 2, команда б, игрок 2, участник 2', 'gast, gäste, gastmannschaft, gastteam, auswärts, mannschaft 2, spieler 2', 'hosté, hostující, hostující tým, tým 2, hráč 2', 'borta, bortalag, lag 2, spelare 2', 'vieras, vierasjoukkue, joukkue 2, pelaaja 2'],
    pair: ['teams?, match?, matchup?, fixture?, game?', 'команды?, матч?, игра?, пара?', 'begegnung?, paarung?, partie?, spiel?', 'zápas?, utkání?, soupeři?', '', 'ottelu?'],
    home_goals: ['home goals, goals home, home score, score home, home team goals, home team score, hg, goals 1, score 1, goals a, score a, goals player 1, player 1 goals, player 1 score, team 1 goals, team 1 score', 'голы хозяев, шайбы хозяев, счёт хозяев, голы дома, голы 1, счёт 1', 'heimtore, tore heim, tore 1', 'góly domácí, góly domácích, domácí góly, branky domácí, skóre domácí', 'hemmamål, mål hemma, mål hemmalag', 'kotimaalit, maalit koti, koti maalit'],
    away_goals: ['away goals, goals away, away score, score away, away team goals, away team score, visitor goals, visitor score, road goals, road score, guest goals, ag, goals 2, score 2, goals b, score b, goals player 2, player 2 goals, player 2 score, team 2 goals, team 2 score', 'голы гостей, шайбы гостей, счёт гостей, голы в гостях, голы 2, счёт 2', 'gasttore, tore gast, auswärtstore, tore 2', 'góly hosté, góly hostů, hosté góly, branky hosté, skóre hosté', 'bortamål, mål borta, mål bortalag', 'vierasmaalit, maalit vieras, vieras maalit'],
    /** Says neither whose nor how they are written. */
    goals: ['g, g.1, goals, gf, pts, points', 'г, ш, голы, шайбы', 't, tore', 'góly, branky', 'mål', 'm, maalit'],
    score: ['score, final score, result', 'счёт, результат', 'ergebnis, endstand, resultat', 'skóre, výsledek', 'slutresultat', 'tulos, lopputulos'],
    periods: ['periods?, period scores?, by period?', 'периоды?, по периодам?', 'drittel?', 'třetiny?', 'perioder?', 'erät?'],
    decided: ['decided, decided in, decided by, decision, ot/so, outcome?, ending?', 'исход, от/б, от/бул', 'entscheidung', 'rozhodnutí', 'avgörande', 'ratkaisu'],
    overtime: ['overtime, ot, extra time', 'овертайм, от', 'verlängerung, nv', 'prodloužení, pp?', 'förlängning, övertid', 'jatkoaika, ja?'],
    shootout: ['shootout, so, gws', 'буллиты, б?', 'penaltyschießen, np', 'nájezdy, sn?', 'straffar', 'voittolaukaukset, vl?'],
    date: ['date, game date, match date, date time?, day?', 'дата, дата матча, дата игры, дата и время?', 'datum, spieldatum, termin?', 'den?', 'speldatum, matchdatum', 'päivä, päivämäärä, pvm'],
    stage: ['stage', 'стадия, этап?', 'stufe?', 'část?', 'skede?', 'osa?'],
    phase: ['phase', 'фаза', 'turnierphase', 'fáze', 'fas', 'vaihe'],
    group: ['group, pool', 'группа', 'gruppe', 'skupina', 'grupp', 'lohko'],
    round: ['round?, round number?, rnd?, matchday?, week?', 'тур?, раунд?', 'runde?, spieltag?', 'kolo?', 'omgång?, omg?', 'kierros?'],
    game: ['game, playoff game number', 'матч серии', '', '', '', ''],
    tournament: ['tournament', 'турнир', 'turnier', 'turnaj', 'turnering', 'turnaus'],
    status: ['status, game status, state?, played?, completed?, finished?', 'статус, сыгран?', 'gespielt?', 'stav?, odehráno?', 'spelad?', 'tila?, pelattu?'],
    scorer: ['scorer, goal scorer, scored by, goal by, player, goal?, g?, name', 'автор гола, автор, забил, игрок, гол?', 'torschütze, schütze, tor?', 'střelec, gól?', 'målskytt, målgörare, mål?', 'maalintekijä, tekijä, maali?'],
    assist: ['assist 1, first assist, primary assist, a1, assist, assists, assisted by', 'передача 1, ассистент 1, пас 1, передача, передачи, ассистент, ассистенты', 'vorlage 1, vorlage, vorlagen', 'asistence 1, asistence, nahrávka', 'passning 1, passning', 'syöttäjä 1, syöttäjä, syöttäjät, syötöt'],
    second_assist: ['assist 2, second assist, secondary assist, a2', 'передача 2, ассистент 2, пас 2', 'vorlage 2', 'asistence 2', 'passning 2', 'syöttäjä 2'],
    /** Tells a header from data, and names a column that no import takes. */
    other: ['id, born, birthdate, date of birth, dob, age, height, weight, shoots, catches, hand, side, nationality, gender, sex, captain, city, email, phone, venue, arena, attendance, time, year, season, row', '№ п/п, п/п, дата рождения, возраст, рост, вес, хват, гражданство, пол, город, арена, зрители, время, отчество', 'lfd nr, geburtsdatum, alter, größe, gewicht, nationalität, ort, zuschauer, uhrzeit', 'poř č, narozen, věk, výška, váha, hůl, diváci, čas', 'född, ålder, längd, vikt, fattning, publik, tid', 'syntynyt, ikä, pituus, paino, kätisyys, yleisö, klo'],
  },
  // The Cyrillic С and the ОТ in either alphabet look the same, so people mix them. B is a Czech goalie and a Swedish back.
  position: {
    G: ['g, gk, gt, goal, goalie, goalies, goaltender, goaltenders, goalkeeper, goalkeepers, keeper, netminder, netminders', 'в, вр, врт, вратарь, вратари, голкипер, голкиперы', 't, tw, th, tor, torwart, torwarte, torhüter, torhüterin, torleute', 'b, br, brankář, brankáři, brankářka, gólman', 'mv, målvakt, målvakter', 'maalivahti, maalivahdit'],
    D: ['d, ld, rd, df, def, defence, defense, defenceman, defenseman, defencemen, defensemen, defender, defenders, left defence, left defense, right defence, right defense', 'з, зщ, защ, лз, пз, защита, защитник, защитники, левый защитник, правый защитник', 'v, verteidiger, verteidigerin, verteidigung, abwehr', 'o, lo, po, obránce, obránci, obrana', 'b, vb, hb, back, backar, försvarare', 'p, vp, op, puolustaja, puolustajat, pakki'],
    F: ['f, fw, fwd, w, forward, forwards, wing, wings, winger, wingers, attack, offence, offense', 'н, нп, нап, нападение, нападающий, нападающие, форвард, форварды, крайний, крайний нападающий', 's, st, stürmer, stürmerin, sturm, angriff, angreifer', 'ú, útočník, útočníci, útok, křídlo', 'anfallare, forwardar, ytterforward', 'h, hyökkääjä, hyökkääjät, laitahyökkääjä'],
    C: ['c, ce, centre, center, centres, centers, centreman, centerman, centre forward, center forward', 'с, ц, цн, центр, центровой, центральный, центральный нападающий, центрфорвард', 'ms, mittelstürmer', 'centr, střední útočník', 'centrar', 'kh, keskushyökkääjä, sentteri'],
    LW: ['lw, l, left wing, left wings, left winger, left wingers', 'лн, лк, левый крайний, левый нападающий, левый крайний нападающий, левое крыло', 'la, lf, linksaußen, linker flügel', 'lk, levé křídlo', 'vf, vy, vänsterforward, vänsterytter', 'vl, vh, vasen laita, vasen laitahyökkääjä'],
    RW: ['rw, r, right wing, right wings, right winger, right wingers', 'пн, пк, правый крайний, правый нападающий, правый крайний нападающий, правое крыло', 'ra, rf, rechtsaußen, rechter flügel', 'pk, pravé křídlo', 'hf, hy, högerforward, högerytter', 'ol, oh, oikea laita, oikea laitahyökkääjä'],
  },
  decided: {
    regulation: ['regulation, regulation time, regular time, regular, reg, rt, ft, full time, no overtime, no ot, without overtime', 'основное время, основное, осн, ов, без овертайма', 'reguläre spielzeit, regulär, ohne verlängerung', 'základní doba, základní hrací doba, bez prodloužení', 'ordinarie tid, utan förlängning', 'varsinainen peliaika, ilman jatkoaikaa'],
    overtime: ['overtime, ot, 1ot, 2ot, 3ot, 4ot, 5ot, ot1, ot2, ot3, otw, otl, f/ot, final/ot, aot, et, aet, extra time, after overtime, sudden death', 'овертайм, овертайме, овертайма, в овертайме, от, 2от, 3от, дв, доп время, дополнительное время', 'n.v., verlängerung, nach verlängerung, n. verl.', 'pp, p, pr, prodl, po prodl, prodloužení, po prodloužení, v prodloužení', 'e.f., sd, förl, e. förl, förlängning, efter förlängning, övertid, sudden', 'ja, je, jatkoaika, jatkoajalla, jatkoajan, jatkoerä'],
    shootout: ['shootout, so, sow, sol, f/so, final/so, gws, ps, pss, ap, pen, pens, penalties, penalty shots, penalty shootout', 'буллиты, буллитам, буллитов, буллитах, по буллитам, серия буллитов, б, бул, булл, пб', 'n.p., n.ps., penaltyschießen, nach penaltyschießen', 'sn, po sn, sam. náj., nájezdy, nájezdech, po nájezdech, samostatné nájezdy', 'str, e.str., e.s., straffar, efter straffar, straffläggning', 'vl, vlk, rl, voittolaukaukset, voittolaukauksilla, voittolaukauskilpailu, voittomaalikilpailu, rangaistuslaukaukset'],
  },
  /** Says who won, and nothing of how. */
  outcome: {
    any: ['home, away, visitor, win, wins, won, loss, lost, draw, tie, w, l, d, t, h, a, x, in, after', 'победа, поражение, ничья, хозяев, гостей, в', 'sieg, heimsieg, auswärtssieg, niederlage, unentschieden', 'výhra, prohra, remíza, domácích, hostů', 'vinst, seger, hemmaseger, bortaseger, förlust, oavgjort', 'voitto, kotivoitto, vierasvoitto, tappio, tasapeli'],
  },
  status: {
    played: ['final, finished, played, completed, complete, ended, closed, official, off, counted, forfeit, walkover, w.o., awarded', 'сыгран, завершён, окончен, засчитан, тех, техническое, техническое поражение', 'beendet, gespielt, gewertet', 'odehráno, konec, ukončeno, kontumace, kontumačně', 'spelad, färdigspelad, slut, avslutad', 'pelattu, päättynyt, luovutus'],
    toPlay: ['scheduled, postponed, ppd, rescheduled, upcoming, future, fut, preview, planned, pending, not started, not played, unplayed, to play, to be played, live, in progress, suspended, delayed, vs, v', 'запланирован, перенесён, перенесено, перенос, не сыгран, не начался, ожидается, предстоит, идёт', 'geplant, angesetzt, verlegt, verschoben, ausstehend, offen, nicht gespielt', 'plánováno, naplánováno, odloženo, odložen, přeloženo, neodehráno, nehráno', 'planerad, kommande, uppskjuten, framflyttad, flyttad, ej spelad', 'tulossa, tuleva, siirretty, pelaamatta, ei pelattu'],
    struckOut: ['annulled, set aside, cancelled, canceled, void, abandoned', 'аннулирован, отложен, отложен в сторону, отменён, отмена', 'abgesagt, annulliert, ausgefallen, abgebrochen', 'zrušeno, zrušen, anulováno', 'inställd, struken, avbruten', 'peruttu, mitätöity, keskeytetty'],
  },
  answer: {
    yes: ['yes, y, true, x, 1', 'да, х, истина', 'ja, j, wahr', 'ano, pravda', 'sant', 'kyllä, tosi'],
    no: ['no, n, false, 0', 'нет, ложь', 'nein, falsch', 'ne, nepravda', 'nej, falskt', 'ei, epätosi'],
  },
  stage: {
    group: ['group, groups, group stage, pool, round robin, preliminary, preliminary round, regular season, league', 'группа, групповой этап, групповой турнир, круговой турнир', 'gruppe, gruppenphase, vorrunde, hauptrunde', 'skupina, základní část, základní skupina', 'grupp, gruppspel, grundserie', 'lohko, alkulohko, alkusarja, runkosarja'],
    /** Some round of a play-off. */
    playoff: ['playoff, playoffs, knockout, qualification playoff, qualification', 'плей-офф', 'ko runde, endrunde', 'vyřazovací část, předkolo', 'slutspel', 'pudotuspelit, pudotuspeli'],
    'round-of-256': ['round of 256', '1/128 финала', '', '', '', ''],
    'round-of-128': ['round of 128', '1/64 финала', '', '', '', ''],
    'round-of-64': ['round of 64, 1/32, 1/32 final', '1/32 финала', '', '', '', ''],
    'round-of-32': ['round of 32, 1/16, 1/16 final', '1/16 финала', 'sechzehntelfinale', 'šestnáctifinále', 'sextondelsfinal', ''],
    'round-of-16': ['round of 16, last 16, r16, 1/8, 1/8 final, eighthfinal, eighthfinals', '1/8 финала', 'achtelfinale', 'osmifinále', 'åttondelsfinal', 'neljännesvälierä'],
    quarterfinal: ['quarterfinal, quarterfinals, quarter, qf, 1/4, 1/4 final', 'четвертьфинал, четвертьфиналы, 1/4 финала', 'viertelfinale', 'čtvrtfinále', 'kvartsfinal, kvartsfinaler', 'puolivälierä, puolivälierät'],
    semifinal: ['semifinal, semifinals, semi, sf, 1/2, 1/2 final', 'полуфинал, полуфиналы, 1/2 финала', 'halbfinale', 'semifinále', 'semifinaler', 'välierä, välierät'],
    bronze: ['bronze, bronze game, bronze medal game, bronze final, third place, 3rd place, third place game, 3rd place game', 'бронза, матч за бронзу, за бронзу, матч за 3 место, матч за 3-е место, матч за третье место, за 3 место, за 3-е место', 'spiel um platz 3, kleines finale', 'o 3. místo, o bronz', 'bronsmatch, match om tredje pris', 'pronssiottelu'],
    final: ['final, finals, gold, gold medal game', 'финал', 'finale, endspiel', '', '', 'finaali, loppuottelu'],
    winners: ['winners, winners bracket', 'верхняя сетка', '', '', '', ''],
    losers: ['losers, losers bracket', 'нижняя сетка', '', '', '', ''],
    replay: ['replay, second final, final replay', 'второй финал', '', '', '', ''],
  },
  /** What stands in a row that is no player and no game. */
  aside: {
    bye: ['bye, free, rest, no game, idle', 'свободен, свободна, выходной, отдых, отдыхает, пропуск', 'spielfrei, freilos', 'volno, volný los', 'spelfri, står över, frilott', 'vapaa, lepovuoro, huili'],
    staff: ['staff, coach, coaches, coaching, trainer, trainers, manager, managers, management, officials, doctor, physician, physio, physiotherapist, therapist, masseur, scout, gm', 'тренер, тренеры, тренерский, штаб, персонал, врач, массажист, администратор, менеджер, руководство', 'cheftrainer, trainerstab, trainerteam, torwarttrainer, betreuer, arzt, teamleiter', 'trenér, trenéři, realizační, vedoucí, lékař, masér, kustod', 'tränare, huvudtränare, målvaktstränare, ledare, lagledare, materialare, läkare', 'valmentaja, valmentajat, päävalmentaja, apuvalmentaja, valmennus, joukkueenjohtaja, huoltaja, toimihenkilöt'],
    footer: ['total, totals, grand total, team total, sum, average, updated, last updated, source, note, notes, legend, printed, generated, exported, copyright, page', 'итого, всего, среднее, обновлено, источник, примечание, страница', 'gesamt, summe, durchschnitt, stand, quelle, hinweis, seite', 'celkem, průměr, aktualizováno, zdroj, poznámka, strana', 'totalt, summa, snitt, uppdaterad, senast uppdaterad, källa, sida', 'yhteensä, keskiarvo, päivitetty, lähde, huom, sivu'],
    nobody: ['unassisted, unknown, own goal, og', 'без передач, автогол', 'eigentor', 'bez asistence, vlastní', 'självmål', 'oma maali'],
  },
} as const satisfies Record<string, Record<string, Words>>;
