import { Command } from 'commander'
import { createApiToken, listApiTokens, revokeApiToken } from '#core/auth/api-tokens'
import { printRows, withDatabase } from './run-command'
import { createRoleOption } from './user'

export function createTokenCommand(): Command {
  const command = new Command('token').description('manage API tokens')
  command
    .command('create <name>')
    .description('make a token and print it, this once')
    .addOption(createRoleOption())
    .action((name: string, options: object) =>
      withDatabase(async (db) => console.log(await createApiToken(db, { ...options, name }))),
    )
  command
    .command('list')
    .description('list name, role and date')
    .action(() =>
      withDatabase(async (db) =>
        printRows((await listApiTokens(db)).map(({ name, role, createdAt }) => [name, role, createdAt])),
      ),
    )
  command
    .command('revoke <name>')
    .description('withdraw a token')
    .action((name: string) =>
      withDatabase(async (db) => {
        await revokeApiToken(db, name)
        console.log(`Revoked ${name}.`)
      }),
    )
  return command
}
