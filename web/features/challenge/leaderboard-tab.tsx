import { useCallback, useEffect, useState, type ReactNode } from 'react'
import type { Leaderboard, LeaderboardEntry, Leaderboards } from '#core/features/challenge/leaderboard'
import { LEADERBOARDS } from '#schemas/features/challenge/options'
import { formatNumber } from '#schemas/format-number'
import { listOptionValues } from '#schemas/options'
import { Badge } from '#web/ui/badge'
import { EmptyState, Section } from '#web/ui/layout'
import { fetchLeaderboards } from './requests'
import { RetryNotice } from './retry-notice'

function LeaderboardRow({ rank, nickname, score, isYou }: LeaderboardEntry & { isYou: boolean }): ReactNode {
  return (
    <tr className={`border-t *:px-2 *:py-2.5 ${isYou ? 'bg-brand/8 font-bold' : ''}`}>
      <td>
        <span
          className={`inline-grid h-8 min-w-8 place-items-center rounded-full font-bold whitespace-nowrap ${rank <= 3 ? 'bg-gold text-navy' : ''}`}
        >
          {formatNumber(rank)}
        </span>
      </td>
      <th scope="row" className={isYou ? '' : 'font-normal'}>
        {nickname} {isYou && <Badge tone="blue">You</Badge>}
      </th>
      <td className="text-right whitespace-nowrap">{formatNumber(score)}</td>
    </tr>
  )
}

function LeaderboardTable({
  title,
  top: topEntries,
  you: playerEntry,
}: Leaderboard & { title: string }): ReactNode {
  if (topEntries.length === 0)
    return <EmptyState text="Nobody has scored yet. One right answer puts you first." />
  return (
    <table aria-label={title} className="w-full text-left tabular-nums">
      <thead>
        <tr className="kicker whitespace-nowrap text-muted *:px-2 *:pb-2">
          <th className="w-16">Rank</th>
          <th>Player</th>
          <th className="text-right">Points</th>
        </tr>
      </thead>
      <tbody>
        {topEntries.map((entry, index) => (
          <LeaderboardRow key={index} {...entry} />
        ))}
        {playerEntry && !topEntries.some(({ isYou }) => isYou) && <LeaderboardRow {...playerEntry} isYou />}
      </tbody>
    </table>
  )
}

export function LeaderboardTab({
  initial,
  sessionId,
}: {
  initial?: Leaderboards
  sessionId?: string
}): ReactNode {
  const [boards, setBoards] = useState(initial)
  const [hasFailed, setHasFailed] = useState(!initial)
  const loadLeaderboards = useCallback(() => {
    fetchLeaderboards(sessionId).then(
      (latest) => {
        setBoards(latest)
        setHasFailed(false)
      },
      () => setHasFailed(true),
    )
  }, [sessionId])
  useEffect(loadLeaderboards, [loadLeaderboards])

  return (
    <div className="space-y-8">
      {hasFailed && (
        <RetryNotice
          text={`We could not ${boards ? 'update' : 'load'} the leaderboard.`}
          onRetry={loadLeaderboards}
        />
      )}
      {boards?.removed && (
        <p className="card">
          Our staff have taken your entry off the leaderboard. You can still play and keep your score.
        </p>
      )}
      <div className="grid grid-cols-1 gap-10 lg:grid-cols-2">
        {boards &&
          listOptionValues(LEADERBOARDS).map((name) => (
            <Section key={name} title={LEADERBOARDS[name]}>
              <LeaderboardTable title={LEADERBOARDS[name]} {...boards[name]} />
            </Section>
          ))}
      </div>
      <p className="text-sm text-muted">
        The leaderboard is just for fun: anyone can play, and we make up the nicknames. The week starts on
        Monday at 00:00 UTC.
      </p>
    </div>
  )
}
