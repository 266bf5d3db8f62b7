import { type ReactNode, useState } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { isGoalie, type StarRow } from '../../../core/stats/awards.ts';
import { personKey } from '../../../core/stats/match-row.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { useApi } from '../../app/api.ts';
import { language, t } from '../../app/text.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Select } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { PersonLink, PlayerLink } from '../../ui/tables/links.tsx';
import { personMeasures, playerMeasures } from './measures.ts';
import { type Compared, SideBySide } from './SideBySide.tsx';

export default function CompareScreen({ first }: ScreenParams['compare']): ReactNode {
  return (
    <Screen title={t('stats.compare.title')}>
      {'person' in first ? <People person={first.person} /> : <Players playerId={first.playerId} />}
    </Screen>
  );
}

/** It opens on his nearest rival in the all-time table of his own role. */
function Players({ playerId }: { playerId: number }): ReactNode {
  const [chosenId, choose] = useState<number>();
  const page = useApi('playerPage', playerId).data;
  const tables = useApi('playerTables', { scope: page?.isInCareer ? 'careers' : 'main' }, { enabled: !!page });
  return (
    <Loaded query={tables}>
      {({ skaters, goalies }) => {
        const rows: StarRow[] = page?.totals[0] && isGoalie(page.totals[0]) ? goalies : skaters;
        const own = rows.find((row) => row.playerId === playerId);
        const other = rows.find((row) => row.playerId === chosenId) ?? (own && neighbourOf(rows, own));
        if (!own || !other) return <Nobody />;
        const options = rows.map((row) => ({
          value: row.playerId,
          label: `${playerName(t, row.name)}, ${teamLabel(row.team)}`,
        }));
        return (
          <>
            <Chooser
              options={options.filter(({ value }) => value !== playerId)}
              value={other.playerId}
              onChange={choose}
            />
            <SideBySide pair={[comparedPlayer(own), comparedPlayer(other)]} measures={playerMeasures([own, other])} />
          </>
        );
      }}
    </Loaded>
  );
}

function People({ person }: { person: string }): ReactNode {
  const [chosen, choose] = useState<string>();
  const query = useApi('personPage', person);
  const people = useApi('ratedPeople', undefined).data?.map((row) => row.person) ?? [];
  const own = people.find((name) => personKey(name) === personKey(person));
  const rival = chosen ?? (own && neighbourOf(people, own));
  const other = useApi('personPage', rival ?? person, { keepPrevious: true }).data;
  const options = people.filter((name) => name !== own).map((name) => ({ value: name, label: name }));
  return (
    <Loaded query={query}>
      {(page) =>
        rival && other ? (
          <>
            <Chooser options={options} value={rival} onChange={choose} />
            <SideBySide pair={[comparedPerson(page), comparedPerson(other)]} measures={personMeasures([page, other])} />
          </>
        ) : (
          <Nobody />
        )
      }
    </Loaded>
  );
}

function Nobody(): ReactNode {
  return <Empty icon="person" title={t('stats.compare.nobody')} text={t('stats.compare.nobodyText')} />;
}

function neighbourOf<Row>(rows: readonly Row[], own: Row): Row | undefined {
  return rows[rows.indexOf(own) - 1] ?? rows[1];
}

interface ChooserProps<Value> {
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

function Chooser<Value>({ options, ...choice }: ChooserProps<Value>): ReactNode {
  const { compare } = new Intl.Collator(language);
  return (
    <div className="row">
      <Select
        label={t('stats.compare.with')}
        options={options.toSorted((a, b) => compare(a.label, b.label))}
        {...choice}
      />
    </div>
  );
}

function comparedPlayer(row: StarRow): Compared {
  return {
    name: playerName(t, row.name),
    subject: { player: { ...row, id: row.playerId }, kit: row.team.kit, goalie: isGoalie(row) },
    link: <PlayerLink player={row} team={row.team} />,
  };
}

function comparedPerson({ person }: { person: string }): Compared {
  return { name: person, subject: { person }, link: <PersonLink person={person} /> };
}
