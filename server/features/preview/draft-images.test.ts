import { expect, test } from 'vitest'
import { createTestPng } from '#core/testing/images'
import { buildArticle, buildReference } from '../../../e2e/support/documents'
import { setUpTestSite } from '#server/testing/in-process-site'

const getSite = setUpTestSite({ deleteAllContent: true })

/** The status of the first uploaded image on the page at `pageUrl`. */
async function getImageStatus(pageUrl, headers = {}) {
  const [, src] = /src="(\/lake\/images\/[^"]+)"/.exec(await (await fetch(pageUrl, { headers })).text())
  return (await getSite().sendRequest(src.replaceAll('&amp;', '&'), { headers })).status
}

test('a draft image loads through its share link and in preview, but not anonymously', async () => {
  const { _id, url } = await (
    await getSite().getClient()
  ).assets.upload('image', await createTestPng(640, 180))
  const crop = { top: 0, bottom: 0, left: 0, right: 0.5 }
  await getSite().publish(
    buildArticle('drafts.leak', {
      image: { _type: 'image', alt: 'Evidence', asset: buildReference(_id), crop },
    }),
  )
  const headers = { cookie: await getSite().createSessionCookie('editor'), origin: getSite().url }
  const { link } = await getSite().fetchJson('/staff/api/share-links/leak', { method: 'POST', headers })

  expect(await getImageStatus(link)).toBe(200)
  expect(
    await getImageStatus(`${getSite().url}/article/leak?sanity-preview-perspective=drafts`, headers),
  ).toBe(200)
  expect((await fetch(url)).status).toBe(404)
})
