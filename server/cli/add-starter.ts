import { Command } from 'commander'
import { openCms } from '#server/cms/index'
import { addStarterContent } from '#server/cms/starter'
import { withDatabase } from './run-command'

export function createAddStarterCommand(): Command {
  return new Command('add-starter')
    .description('add the starter content to a hosted dataset, replacing nothing')
    .action(() =>
      withDatabase(async (db, settings) => {
        const cms = await openCms(settings, db)
        const wasAdded = await addStarterContent(cms).finally(() => cms.close())
        console.log(wasAdded ? 'Done.' : 'This CMS has had the starter content already.')
      }),
    )
}
