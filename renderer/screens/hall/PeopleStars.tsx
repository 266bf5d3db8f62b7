import './hall.css';
import { type ReactNode, useState } from 'react';
import type { PersonNumbers, PeopleStars as Stars } from '../../../core/hall/stars.ts';
import type { Order } from '../../../core/stats/filter.ts';
import { signed } from '../../../core/tournament/explanation.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { StatsColumn } from '../../ui/tables/columns.tsx';
import { PersonLink } from '../../ui/tables/links.tsx';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';
import { CardButton } from '../cards/CardButton.tsx';
import type { PersonCard } from '../cards/card.ts';
import { PeopleAwards } from './PeopleAwards.tsx';
import { sortedTable } from './sorted-table.ts';

const NUMBERS = ['games', 'wins', 'goalsFor', 'goalsAgainst', 'run', 'upset', 'eloGain'] as const;
type Amount = (typeof NUMBERS)[number];

const valueIn = (row: PersonNumbers, amount: Amount): number | null =>
  amount === 'upset' ? (row.upset?.gap ?? null) : row[amount];

/** The Stars tab at real tables, where only scores are known. */
export function PeopleStars({ view }: { view: TournamentView }): ReactNode {
  const [order, onOrder] = useState<Order>({ by: 'goalsFor', reversed: false });
  return (
    <Loaded query={useApi('peopleStars', { tournamentId: view.id })}>
      {(stars) =>
        stars.people.length === 0 ? (
          <Empty icon="star" title={t('club.stars.empty')} text={t('club.stars.emptyHint')} />
        ) : (
          <>
            <PeopleAwards awards={stars.awards} />
            <Panel title={t('club.stars.everyone')}>
              <StatsTable
                label={t('club.stars.everyone')}
                {...sortedTable(columnsOf(view, stars), stars.people, order, onOrder, 'card')}
              />
            </Panel>
          </>
        )
      }
    </Loaded>
  );
}

function columnsOf(view: TournamentView, stars: Stars): StatsColumn<PersonNumbers>[] {
  return [
    {
      field: 'person',
      title: t('club.members.name'),
      isText: true,
      value: ({ entrant }) => entrant.team.name,
      cell: ({ entrant }) => <PersonLink person={entrant.team.name} />,
    },
    ...NUMBERS.map((field) => ({
      field,
      title: t(`club.stars.column.${field}`),
      value: (row: PersonNumbers) => valueIn(row, field),
      cell: field === 'eloGain' ? ({ eloGain }: PersonNumbers) => signed(eloGain) : undefined,
    })),
    {
      field: 'card',
      title: t('club.stars.card'),
      value: () => null,
      cell: (row) => <CardButton card={cardOf(view, stars, row)} />,
    },
  ];
}

function cardOf(view: TournamentView, { awards }: Stars, row: PersonNumbers): PersonCard {
  const { team } = row.entrant;
  const { place, medal } = view.places.find(({ entrant }) => entrant.team.id === team.id) ?? {};
  const won = awards.filter(({ winners }) => winners.includes(row));
  return {
    kind: 'person',
    team,
    role: medal ? t(`desk.podium.${medal}`) : place ? t('club.stars.place', { place }) : '',
    caption: view.name,
    numbers: NUMBERS.filter((amount) => amount !== 'upset').map((amount) => ({
      label: t(`club.stars.column.${amount}`),
      value: amount === 'eloGain' ? signed(row.eloGain) : String(row[amount]),
    })),
    awards: won.map(({ award }) => t(`club.stars.award.${award}`)),
  };
}
