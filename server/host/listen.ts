import { once } from 'node:events'
import type { Server } from 'node:http'
import { AppError } from '#core/lib/errors'
import type { Settings } from '#server/settings'

export async function startListening(server: Server, { PORT, HOST }: Settings): Promise<void> {
  try {
    await once(server.listen(PORT, HOST), 'listening')
  } catch (error) {
    const portHint = `set PORT to another number, such as PORT=${PORT === 3001 ? 3002 : 3001}.`
    const messagesByCode: Record<string, string> = {
      EADDRINUSE: `PORT ${PORT} is already in use. Stop the program that has it, or ${portHint}`,
      EACCES: `PORT ${PORT} needs rights that this user lacks. Put a proxy in front, or ${portHint}`,
    }
    const { code = '' } = error as NodeJS.ErrnoException
    const invalidHostMessage = `HOST is not an address of this machine (${code}). Use 127.0.0.1, or 0.0.0.0 for all.`
    throw new AppError(400, 'bad_setting', messagesByCode[code] ?? invalidHostMessage)
  }
}
