import { staffApi } from '#studio/staff-api'

/** The endpoints of one newsletter issue. */
export const issueApi = staffApi.audience.issues[':id{[\\w-]+}']
