import { expect, onTestFinished, test } from 'vitest'
import { createTextBlock } from './document'
import { PdfRenderer } from './pdf-renderer'

const createDocument = (title) => ({
  title,
  publisher: 'Site',
  url: 'https://example.org',
  blocks: [createTextBlock(title)],
})

test('a full queue of personalized PDFs neither rejects nor delays another PDF', async () => {
  const renderer = new PdfRenderer('./build/host/pdf-worker.js')
  onTestFinished(() => renderer.close())
  const client = new AbortController()
  const personalized = Array.from({ length: 60 }, (_, index) =>
    renderer
      .renderPdf(createDocument(`Guide ${index}`), { signal: client.signal, isPersonalized: true })
      .then(
        () => 'printed',
        (error) => error.code,
      ),
  )
  const { pages } = await renderer.renderPdf(createDocument('Careers'), {
    signal: new AbortController().signal,
  })
  client.abort()

  expect(pages).toBe(1)
  const outcomes = await Promise.all(personalized)
  expect(outcomes.slice(3)).toEqual([...Array(27).fill('cancelled'), ...Array(30).fill('busy')])
})
