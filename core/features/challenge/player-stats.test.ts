import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DAY, HOUR } from '#core/lib/time'
import { getWeekKey } from './calendar'
import { advancePlayerStats, applyAnswer, computeGoals, INITIAL_PLAYER_STATS } from './player-stats'

function applyAnswers(...answers) {
  const defaultAnswer = {
    category: 'phishing',
    difficulty: 'beginner',
    correct: true,
    points: 10,
    seconds: 5,
  }
  return answers.reduce(
    (stats, [timestamp, timeZone, isLastOfWeek = false]) =>
      applyAnswer(
        stats,
        { ...defaultAnswer, answeredAt: new Date(timestamp), timeZone, isLastOfWeek },
        computeGoals(64),
      ),
    INITIAL_PLAYER_STATS,
  )
}
const getStreakDays = (stats, timestamp) => advancePlayerStats(stats, new Date(timestamp)).streak.days

describe('a streak', () => {
  test.each([
    [
      'two minutes across local midnight',
      'Asia/Kolkata',
      '2027-03-01T23:59+05:30',
      '2027-03-02T00:01+05:30',
      2,
    ],
    ['UTC midnight within a local day', 'America/Los_Angeles', '2027-03-01T23:00Z', '2027-03-02T01:00Z', 1],
    ['both ends of a 25-hour day', 'America/New_York', '2027-11-07T00:10-04:00', '2027-11-07T23:50-05:00', 1],
    [
      'over 48 hours, as clocks go back',
      'America/New_York',
      '2027-11-06T00:10-04:00',
      '2027-11-07T23:50-05:00',
      2,
    ],
    ['a missed 23-hour day', 'Europe/London', '2027-03-27T23:50Z', '2027-03-29T00:10+01:00', 1],
    ['a day that has no midnight', 'America/Santiago', '2026-09-05T23:59-04:00', '2026-09-06T01:00-03:00', 2],
    ['the new year', 'Pacific/Kiritimati', '2026-12-31T23:59+14:00', '2027-01-01T00:00+14:00', 2],
  ])('%s', (_, timeZone, firstTimestamp, secondTimestamp, expectedDays) => {
    expect(applyAnswers([firstTimestamp, timeZone], [secondTimestamp, timeZone]).streak.days).toBe(
      expectedDays,
    )
  })

  test('lasts until the end of the next day, and retains its best value', () => {
    const stats = applyAnswers(['2027-03-01T10:00+09:00', 'Asia/Tokyo'], ['2027-03-02T10:00+09:00'])
    expect(getStreakDays(stats, '2027-03-03T23:59:59+09:00')).toBe(2)
    expect(advancePlayerStats(stats, new Date('2027-03-04T00:00+09:00')).streak).toMatchObject({
      days: 0,
      best: 2,
    })
  })

  test('continues after a time zone change that skips a date', () => {
    const stats = applyAnswers(
      ['2027-03-01T22:00-08:00', 'America/Los_Angeles'],
      ['2027-03-03T09:00+13:00', 'Pacific/Auckland'],
    )
    expect(stats.streak.days).toBe(2)
  })

  test('does not increase when the time zone alternates', () => {
    const zones = [
      'Pacific/Auckland',
      'Pacific/Honolulu',
      'Pacific/Auckland',
      'Pacific/Honolulu',
      'Pacific/Auckland',
    ]
    const stats = applyAnswers(...zones.map((timeZone) => ['2027-03-01T20:00Z', timeZone]))
    expect(stats).toMatchObject({ streak: { days: 1 }, day: { answered: 5 }, dailyGoalsMet: 1 })
  })

  test('is extended to the next week when no question can score', () => {
    const stats = applyAnswers(['2027-03-02T12:00Z', 'UTC', true])
    expect(getStreakDays(stats, '2027-03-08T23:59Z')).toBe(1)
    expect(getStreakDays(stats, '2027-03-09T00:00Z')).toBe(0)
  })

  test('equals the last sequence of consecutive dates played, in any time zone', () => {
    const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'))
    const intervalsArbitrary = fc.array(fc.integer({ min: 0, max: 40 * HOUR }), {
      minLength: 1,
      maxLength: 20,
    })
    const startDateArbitrary = fc.constantFrom('2027-03-08', '2027-03-24', '2027-09-29', '2027-10-27')
    const property = fc.property(
      zones,
      startDateArbitrary,
      intervalsArbitrary,
      (timeZone, start, intervalsMs) => {
        let nowMs = Date.parse(start)
        const times = intervalsMs.map((intervalMs) => (nowMs += intervalMs))
        const dates = times.map((time) => Date.parse(new Date(time).toLocaleDateString('sv', { timeZone })))
        let consecutiveDayCount = 0
        while (dates.includes(dates.at(-1) - consecutiveDayCount * DAY)) consecutiveDayCount += 1
        expect(applyAnswers(...times.map((time) => [time, timeZone])).streak.days).toBe(consecutiveDayCount)
      },
    )
    fc.assert(property, { seed: 5, numRuns: 150 })
  })
})

test.each([
  ['2027-01-03T23:59:59.999Z', '2026-12-28'],
  ['2027-01-04T00:00:00Z', '2027-01-04'],
  ['2027-01-04T08:00:00+09:00', '2026-12-28'],
])('%s is in the week of %s', (timestamp, expectedMonday) =>
  expect(getWeekKey(new Date(timestamp))).toBe(expectedMonday),
)
