export const ROLES = { admin: 'Admin', editor: 'Editor', marketing: 'Marketing', writer: 'Writer' } as const
export type Role = keyof typeof ROLES

export type DocumentPermission = 'publish' | 'draft' | 'none'
