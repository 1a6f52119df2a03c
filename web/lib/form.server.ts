import { AppError, isAppError } from '#core/lib/errors'

async function readForm(request: Request): Promise<FormData> {
  return request.formData().catch(() => {
    throw new AppError(400, 'bad_form', 'The request body is not a form.')
  })
}

/** Returned by an action so that its form can show the errors and retain the submitted values. */
export interface FormFailure {
  message: string
  fields: Record<string, string>
  values: Record<string, string>
}

/** Passes the submitted values to `handler`. An AppError is returned as a FormFailure with its status. */
export async function handleForm<Result>(
  request: Request,
  handler: (values: Record<string, string>) => Promise<Result>,
): Promise<Result | Response> {
  let values: Record<string, string> = {}
  try {
    values = Object.fromEntries([...(await readForm(request))].map(([name, value]) => [name, String(value)]))
    return await handler(values)
  } catch (error) {
    if (!isAppError(error)) throw error
    const { password, ...retainedValues } = values
    const failure: FormFailure = {
      message: error.message,
      fields: error.fields ?? {},
      values: retainedValues,
    }
    return Response.json(failure, { status: error.status })
  }
}
