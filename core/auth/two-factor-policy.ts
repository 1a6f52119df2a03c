import type { Database } from '#core/db/database'
import { hasTwoFactor } from './two-factor'

const TWO_FACTOR_RULE_NAME = 'two-factor'

export async function isTwoFactorRequired(db: Database): Promise<boolean> {
  const ruleQuery = db.selectFrom('staffRules').select('name').where('name', '=', TWO_FACTOR_RULE_NAME)
  return Boolean(await ruleQuery.executeTakeFirst())
}

export async function setTwoFactorRequired(db: Database, isRequired: boolean): Promise<void> {
  const query = isRequired
    ? db
        .insertInto('staffRules')
        .values({ name: TWO_FACTOR_RULE_NAME })
        .onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom('staffRules').where('name', '=', TWO_FACTOR_RULE_NAME)
  await query.execute()
}

/** While this is true, the account's sessions are invalid, and its next sign-in starts with two-factor setup. */
export async function needsTwoFactorSetup(db: Database, staffId: string): Promise<boolean> {
  return (await isTwoFactorRequired(db)) && !(await hasTwoFactor(db, staffId))
}
