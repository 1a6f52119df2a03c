import { workerData } from 'node:worker_threads'
import { registerJobHandler } from '#core/lib/idle-worker'
import { createSmtpClient, type SmtpClientOptions } from './smtp-client'

registerJobHandler(createSmtpClient(workerData as SmtpClientOptions).sendMessage)
