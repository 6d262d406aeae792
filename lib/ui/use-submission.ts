import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { FieldProblem } from '@/lib/shared/errors';
import type { MessageKey } from '@/lib/shared/messages';
import type { ApiError } from './api';
import { useDescribeFailure, useFailure, type Failure, type Fallback } from './failure';

const CONFLICT = 409;

type FieldErrors = Partial<Record<string, string>>;

export interface Submission {
  busy: boolean;
  errors: FieldErrors;
  failure: Failure | null;
  setFailure: (failure: Failure | null) => void;
  /** Shows problems found in the browser beside their fields. */
  reject: (problems: (Omit<FieldProblem, 'key'> & { key: MessageKey })[]) => void;
  /** Runs `work`. The server's field errors go to their fields; the rest, and conflicts, to `failure`. */
  send: (work: () => Promise<unknown>, fallback?: Fallback) => Promise<void>;
}

/** The state of a form that is sent to the API. `fields` names those that can show an error. */
export function useSubmission(fields: readonly string[] = []): Submission {
  const translate = useTranslations() as (key: MessageKey) => string;
  const describe = useDescribeFailure();
  const [busy, setBusy] = useState(false);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [failure, setFailure] = useFailure();

  return {
    busy,
    errors,
    failure,
    setFailure,
    reject(problems) {
      setErrors(Object.fromEntries(problems.map(({ field, key }) => [field, translate(key)])));
    },
    async send(work, fallback) {
      setBusy(true);
      setErrors({});
      setFailure(null);
      try {
        await work();
      } catch (error) {
        const { fields: named = {}, status } = error as Partial<ApiError>;
        const hasField = fields.some((field) => named[field]);
        if (hasField) setErrors(named);
        if (!hasField || status === CONFLICT) setFailure(describe(error, fallback));
      } finally {
        setBusy(false);
      }
    },
  };
}
