import { Command } from 'commander'

export function createDoctorCommand(): Command {
  return new Command('doctor')
    .description('check the settings, data folder, database, CMS, catalog, mail and backups')
    .action(async () => {
      const { runDiagnostics } = await import('#server/doctor/index')
      for await (const [subject, level, text] of runDiagnostics()) {
        console.log(`${level.padEnd(8)} ${`${subject}:`.padEnd(12)} ${text}`)
        if (level === 'failed') process.exitCode = 1
      }
    })
}
