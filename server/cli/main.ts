#!/usr/bin/env node
import { Command } from 'commander'
import { lowerPriority } from '#server/low-priority'
import { readSettings } from '#server/settings'
import { version } from '../../package.json'
import { createAddStarterCommand } from './add-starter'
import { createBackupCommand, createRecreateCommand, createRestoreCommand } from './backup'
import { createDoctorCommand } from './doctor'
import { createExportCommand } from './export'
import { createImportCommand } from './import'
import { createMoveDatabaseCommand } from './move-database'
import { runCommand } from './run-command'
import { createSyncCommand } from './sync'
import { createTokenCommand } from './token'
import { createUserCommand } from './user'

const program = new Command('cybersafe')
  .description('A cybersecurity news, learning and career site')
  .version(version)

program
  .command('serve')
  .description('run the site and the Studio')
  .action(async () => {
    const settings = readSettings()
    // Imported lazily, so that the other commands start quickly.
    const [{ runServer }, { loadBuiltFrontEnd }] = await Promise.all([
      import('#server/serve'),
      import('#server/host/front-end'),
    ])
    await runServer(settings, loadBuiltFrontEnd)
  })
program.addCommand(createUserCommand())
program.addCommand(createTokenCommand())
// These long-running commands may run alongside the server.
for (const command of [
  createImportCommand(),
  createExportCommand(),
  createSyncCommand(),
  createBackupCommand(),
])
  program.addCommand(command.hook('preAction', () => lowerPriority()))
program.addCommand(createRestoreCommand())
program.addCommand(createRecreateCommand())
program.addCommand(createDoctorCommand())
program.addCommand(createMoveDatabaseCommand())
program.addCommand(createAddStarterCommand())

await runCommand(() => program.parseAsync())
