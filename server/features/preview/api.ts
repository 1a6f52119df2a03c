import { Hono } from 'hono'
import { listShareLinks } from '#core/features/preview/share-links'
import { shareDraft, unshareDraft } from '#core/features/preview/sharing'
import { DONE_RESPONSE_BODY } from '#server/http/body'
import type { StaffEnv } from '#server/http/guard'
import type { Runtime } from '#server/runtime'

/** Links that show one draft to someone without an account. */
export function createPreviewApi({ db, cms: { client }, getSiteContext }: Runtime) {
  return new Hono<StaffEnv>()
    .basePath('/share-links')
    .get('/:document', async (c) => c.json(await listShareLinks(db, c.req.param('document'))))
    .post('/:document', async (c) =>
      c.json({ link: await shareDraft(getSiteContext(), client, c.var.staff, c.req.param('document')) }),
    )
    .delete('/:document/:id', async (c) => {
      await unshareDraft(db, client, c.var.staff.role, c.req.param('document'), c.req.param('id'))
      return c.json(DONE_RESPONSE_BODY)
    })
}
