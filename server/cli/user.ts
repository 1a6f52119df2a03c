import { text } from 'node:stream/consumers'
import { Command, Option } from 'commander'
import {
  addAccount,
  getAccountIdByEmail,
  listAccounts,
  removeAccount,
  setPassword,
} from '#core/auth/accounts'
import { removeAuthenticator } from '#core/auth/two-factor'
import { listOptionValues } from '#schemas/options'
import { ROLES } from '#schemas/roles'
import { printRows, withDatabase } from './run-command'

export function createRoleOption(): Option {
  return new Option('--role <role>', 'what it may do').choices(listOptionValues(ROLES)).makeOptionMandatory()
}

/** A password passed as an argument would appear in the process list and the shell history. */
function createPasswordOption(): Option {
  return new Option('--password-stdin', 'read the password from standard input').makeOptionMandatory()
}

async function readPassword(): Promise<string> {
  if (process.stdin.isTTY) console.error('Type the password, then press Enter and Ctrl+D.')
  return (await text(process.stdin)).replace(/\r?\n$/, '')
}

export function createUserCommand(): Command {
  const command = new Command('user').description('manage staff accounts')
  command
    .command('add <email>')
    .description('add an account')
    .option('--name <name>', 'the name that colleagues see')
    .addOption(createRoleOption())
    .addOption(createPasswordOption())
    .action((email: string, options: object) =>
      withDatabase(async (db) => {
        const account = await addAccount(db, { ...options, email, password: await readPassword() })
        console.log(`Added ${account.email} as ${account.role}.`)
      }),
    )
  command
    .command('list')
    .description('list address, role and name')
    .action(() =>
      withDatabase(async (db) =>
        printRows((await listAccounts(db)).map(({ email, role, name }) => [email, role, name])),
      ),
    )
  command
    .command('remove <email>')
    .description('remove an account and end its sign-ins')
    .action((email: string) =>
      withDatabase(async (db) => {
        await removeAccount(db, await getAccountIdByEmail(db, email))
        console.log(`Removed ${email}.`)
      }),
    )
  command
    .command('reset <email>')
    .description('set a new password, turn off two-factor sign-in and end all sign-ins')
    .addOption(createPasswordOption())
    .action((email: string) =>
      withDatabase(async (db) => {
        const id = await getAccountIdByEmail(db, email)
        await setPassword(db, id, { password: await readPassword() })
        await removeAuthenticator(db, id)
        console.log(`Set a new password for ${email}.`)
      }),
    )
  return command
}
