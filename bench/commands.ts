import { TEST_PASSWORD, type RunningSite } from '../e2e/support/running-site'
import { withArchive } from './archive'
import { reportMetric } from './measure'

/** Preload script that prints a command's peak RSS in KiB on exit. */
const PRINT_PEAK_MEMORY_SCRIPT = `import{isMainThread}from'node:worker_threads';isMainThread&&process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`

export async function measureCommand(
  site: RunningSite,
  name: string,
  args: string[],
  target?: { atMost: number },
): Promise<void> {
  const settings = {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK_MEMORY_SCRIPT).replaceAll("'", '%27')}`,
  }
  const start = performance.now()
  const { code, stderr } = await site.runCommand(args, { settings, input: TEST_PASSWORD })
  if (code !== 0) throw new Error(stderr)
  const durationSeconds = (performance.now() - start) / 1000
  reportMetric(
    `${name}, in ${Math.round(Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024)} MiB`,
    durationSeconds,
    's',
    target,
  )
}

const ONLINE_COMMANDS = [
  'user add bench@example.com --role editor --password-stdin',
  'user list',
  'token create bench --role writer',
  'doctor',
  'export content.tar.gz',
  'backup all.tar.gz',
]

/** Measures the CLI commands that no other suite covers. */
export function runCommandsBenchmark(): Promise<void> {
  return withArchive(async (site) => {
    for (const command of ONLINE_COMMANDS)
      await measureCommand(site, command.slice(0, 30), command.split(' '))
    await site.kill('SIGTERM')
    await measureCommand(site, 'restore all.tar.gz', ['restore', 'all.tar.gz'])
  })
}
