import { randomInt } from 'node:crypto'

const ADJECTIVES =
  `Alert Amber Bold Brave Bright Calm Candid Careful Clever Cosmic Curious Daring Eager Gentle Golden Hardy
  Honest Jolly Keen Lively Lucky Mighty Nimble Noble Patient Plucky Quiet Rapid Silver Steady Swift Wise`.split(
    /\s+/,
  )
const ANIMALS =
  `Badger Bison Condor Crane Dolphin Eagle Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibex Jaguar
  Kestrel Koala Lemur Lynx Marten Meerkat Narwhal Ocelot Osprey Otter Owl Panda Puffin Raven Walrus Wombat`.split(
    /\s+/,
  )

/**
 * The nickname is random, so it reveals nothing about the session id, and is not user input, so it needs no moderation.
 */
export function generateNickname(): string {
  const words = [ADJECTIVES, ANIMALS].map((list) => list[randomInt(list.length)])
  return `${words.join(' ')} ${randomInt(100, 1_000)}`
}
