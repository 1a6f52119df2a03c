import { Form, Link } from '@remix-run/react'
import { Rss, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Panel } from '#web/features/threats/components'
import { buildUrl, useQueryLink } from '#web/lib/query-string'
import { Field } from '#web/ui/field'
import { HiddenQueryParameter } from '#web/ui/filter-form'
import type { VulnerabilitiesData } from './vulnerabilities.server'

function UrlField({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <label className="block text-sm font-semibold">
      {label}
      <input
        readOnly
        value={value}
        onFocus={({ target }) => target.select()}
        className="input mt-1 bg-wash font-normal"
      />
    </label>
  )
}

/** The watch list is encoded only in the URL, so the server stores no reader data. */
export function WatchList({
  watchList,
  selectedVendors,
  availableVendors,
  siteUrl,
}: VulnerabilitiesData): ReactNode {
  const buildQueryLink = useQueryLink()
  const slugs = selectedVendors.map(({ slug }) => slug)
  const vendors = slugs.join()
  const feedPath = buildUrl('/vulnerabilities/feed.xml', { vendors })
  return (
    <Panel {...watchList}>
      {availableVendors.length > 0 && (
        <Form method="get" preventScrollReset className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
          <HiddenQueryParameter name="vendors" />
          <HiddenQueryParameter name="search" />
          <Field name="add" label="Vendor">
            {(control) => (
              <select {...control} required>
                <option value="">Choose a vendor</option>
                {availableVendors.map(({ slug, name, count }) => (
                  <option key={slug} value={slug}>{`${name} (${count})`}</option>
                ))}
              </select>
            )}
          </Field>
          <button className="button button-primary">Add</button>
        </Form>
      )}
      {selectedVendors.length > 0 && (
        <>
          <ul aria-label="Your vendors" className="flex flex-wrap gap-2">
            {selectedVendors.map(({ slug, name }) => (
              <li key={slug}>
                <Link
                  to={buildQueryLink({
                    vendors: slugs.filter((otherSlug) => otherSlug !== slug).join(),
                    page: undefined,
                  })}
                  preventScrollReset
                  aria-label={`Remove ${name}`}
                  className="button rounded-full text-sm"
                >
                  {name} <X />
                </Link>
              </li>
            ))}
          </ul>
          <UrlField
            label="Link to bookmark or share"
            value={siteUrl + buildUrl('/vulnerabilities', { vendors })}
          />
          <UrlField label="Address for your feed reader" value={siteUrl + feedPath} />
        </>
      )}
      <a href={feedPath} className="button w-full">
        <Rss /> {selectedVendors.length > 0 ? 'RSS feed for these vendors' : 'RSS feed for all vendors'}
      </a>
    </Panel>
  )
}
