import { readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { expect, test } from 'vitest'
import { parseSettings, variablesSchema } from './settings'

const exampleText = readFileSync('.env.example', 'utf8')

test('.env.example lists every setting, with a valid value', () => {
  const variables = parseEnv(exampleText.replace(/^# (?=[A-Z_]+=)/gm, '').replace(/^#.*/gm, ''))
  expect(Object.keys(variables).sort()).toEqual(Object.keys(variablesSchema.shape).sort())
  expect(() => parseSettings(variables)).not.toThrow()
})

test('an unedited copy of .env.example changes no setting', () => {
  expect(parseSettings(parseEnv(exampleText))).toEqual(parseSettings({}))
})
