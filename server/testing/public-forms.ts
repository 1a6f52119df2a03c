import type { SiteClient } from './site-client'

export const SIGN_UP_PATH = '/api/newsletter/subscribe'
export const GUIDE_PATH = '/api/download-cyber-hygiene-guide'
export const ENQUIRY_FIELDS = {
  firstName: 'Ada',
  lastName: 'Byron',
  email: 'ada@example.org',
  inquiryType: 'general',
  subject: 'A question',
  message: 'Hello there',
}

export function postJson(site: SiteClient, path: string, body: object): Promise<Response> {
  return site.sendRequest(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
}
