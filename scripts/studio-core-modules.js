/**
 * The only modules of core/ that studio/ may import at runtime. They are bundled for the browser, so their own runtime
 * imports are limited to schemas/.
 */
export const STUDIO_CORE_MODULES = [
  'core/features/editorial/publish-dates',
  'core/features/feeds/article-draft',
]

export const STUDIO_CORE_FILES = STUDIO_CORE_MODULES.map((modulePath) => `${modulePath}.ts`)
