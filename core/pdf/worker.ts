import { registerJobHandler } from '#core/lib/idle-worker'
import { renderPdfDocument } from './typeset'

registerJobHandler(renderPdfDocument)
