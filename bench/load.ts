import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, get, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { promisify } from 'node:util'

const WRK_SCRIPT_PATH = 'build/bench-load.lua'
const DEFAULT_DURATION_SECONDS = Number(process.env.LOAD_SECONDS ?? 10)

export interface LoadOptions {
  seconds?: number
  /** The Accept-Encoding request header. Browsers accept Brotli. */
  encoding?: 'identity' | 'br'
  connections?: number
  /** Delay between requests on one connection, in milliseconds. */
  pause?: number
}

/** Returns a Lua script that requests `paths` round-robin and prints its statistics on completion. */
function buildWrkScript(paths: string[], { encoding = 'identity', pause }: LoadOptions): string {
  return `
    local paths, requests, at = {${paths.map((path) => JSON.stringify(path)).join()}}, {}, 0
    init = function()
      for index, path in ipairs(paths) do
        requests[index] = wrk.format(nil, path, { ["Accept-Encoding"] = "${encoding}" })
      end
    end
    request = function() at = at % #requests + 1; return requests[at] end
    ${pause ? `delay = function() return ${pause} end` : ''}
    done = function(all, waits)
      local e = all.errors
      local failed = e.connect + e.read + e.write + e.status + e.timeout
      print("figures", failed, all.requests * 1e6 / all.duration, waits:percentile(99) / 1e3)
    end`
}

/**
 * Returns requests per second and the p99 latency in milliseconds. Requires wrk, because a Node client cannot saturate
 * the server.
 */
export async function runLoadTest(
  url: string,
  paths: string[],
  options: LoadOptions = {},
): Promise<{ rate: number; p99: number }> {
  const { seconds = DEFAULT_DURATION_SECONDS, connections = 32 } = options
  writeFileSync(WRK_SCRIPT_PATH, buildWrkScript(paths, options))
  const args = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout', '30s', '-s', WRK_SCRIPT_PATH, url]
  const { stdout } = await promisify(execFile)('wrk', args)
  const [failureCount, rate = NaN, p99 = NaN] = stdout.split('figures\t')[1]?.split('\t').map(Number) ?? []
  if (failureCount !== 0) throw new Error(`Requests to ${url}${paths[0]} failed:\n${stdout}`)
  return { rate, p99 }
}

export async function measureRequestRate(
  url: string,
  paths: string[],
  options?: LoadOptions,
): Promise<number> {
  return (await runLoadTest(url, paths, options)).rate
}

/**
 * Returns the request rate of a plain node:http server that replays the headers and bodies `url` returns for `paths`.
 */
export async function measureBaselineRate(
  url: string,
  paths: string[],
  options: LoadOptions = {},
): Promise<number> {
  const recordedResponses = new Map<string | undefined, { headers: string[]; body: Buffer }>()
  for (const path of paths) {
    const upstreamRequest = get(url + path, {
      headers: { 'accept-encoding': options.encoding ?? 'identity' },
    })
    const [recorded] = (await once(upstreamRequest, 'response')) as [IncomingMessage]
    const { date, connection, 'keep-alive': keepAlive, ...responseHeaders } = recorded.headers
    recordedResponses.set(path, {
      headers: Object.entries(responseHeaders).flat().map(String),
      body: await buffer(recorded),
    })
  }
  const server = createServer((request, response) => {
    const recorded = recordedResponses.get(request.url)
    response.writeHead(200, recorded?.headers).end(recorded?.body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const baselineUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return measureRequestRate(baselineUrl, paths, options).finally(() => server.close())
}
