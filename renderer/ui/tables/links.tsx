import type { Side } from '../../../core/match/sides.ts';
import { type MatchRow, peopleOfSide } from '../../../core/stats/match-row.ts';
import './stats-table.css';
import { Fragment, type ReactNode } from 'react';
import type { Route } from '../../../core/route.ts';
import { type Team, teamLabel } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { isMainWindow, navigate } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../Button.tsx';

interface PageLinkProps {
  to: Route;
  text: string;
  /** In full, where `text` is cut short. */
  title?: string;
  picture?: ReactNode;
}

/** A name that leads to its page. On the TV board and on paper it is only the name. */
export function PageLink({ to, text, title = text, picture }: PageLinkProps): ReactNode {
  const content = (
    <>
      {picture}
      <span className="truncated">{text}</span>
    </>
  );
  if (!isMainWindow) return <span className="stats-link">{content}</span>;
  return (
    <Button look="link" className="stats-link" title={title} onClick={() => navigate(to)}>
      {content}
    </Button>
  );
}

interface PlayerLinkProps {
  player: { playerId: number; name: string };
  /** Puts this team's badge before the name. */
  team?: Team;
}

export function PlayerLink({ player: { playerId, name }, team }: PlayerLinkProps): ReactNode {
  const picture = team && <TeamBadge team={team} size={1.4} label={nameOf(team)} />;
  return <PageLink to={{ screen: 'playerPage', playerId }} text={playerName(t, name)} picture={picture} />;
}

export function TeamLink({ team, short }: { team: Team; short?: boolean }): ReactNode {
  return (
    <PageLink
      to={{ screen: 'teamPage', teamId: team.id }}
      text={short ? teamLabel(team) : nameOf(team)}
      title={nameOf(team)}
      picture={<TeamBadge team={team} size={1.4} />}
    />
  );
}

export function PersonLink({ person }: { person: string }): ReactNode {
  return <PageLink to={{ screen: 'personPage', person }} text={person} />;
}

/** Whoever played one side: nobody, one person, or two in doubles. */
export function PeopleLinks({ match, side }: { match: MatchRow; side: Side }): ReactNode {
  return peopleOfSide(match, side).map((person, place) => (
    <Fragment key={person}>
      {place > 0 && <span> & </span>}
      <PersonLink person={person} />
    </Fragment>
  ));
}
