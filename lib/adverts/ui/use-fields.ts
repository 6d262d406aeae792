import { useSyncExternalStore, type ChangeEvent } from 'react';
import type { AdvertValues, TextName } from './advert-values';
import type { AdvertDraft, DraftView } from './draft';
import type { HeightAnswer } from './suggested-values';
import { useAdvice, type Advice } from './use-advice';

/** The values whose errors go by another name. */
const ERROR_OF: Record<string, string> = { place: 'placeId', free: 'price' };

type Errors = Partial<Record<string, string>>;

/** What each part of an advert's form is given. */
export interface FieldsProps extends DraftView {
  errors: Errors;
  advice: Advice;
  onChange: (changes: Partial<AdvertValues>) => void;
  onAnswer: (height: HeightAnswer) => void;
}

interface Checking {
  errors: Errors;
  mend: (field: string) => void;
  /** What is saved is what the form showed, so it takes no suggestion meanwhile. */
  busy: boolean;
}

/** Ties a draft to the parts of a form, and to the suggestions for its text. */
export function useFields(draft: AdvertDraft, { errors, mend, busy }: Checking): FieldsProps {
  const view = useSyncExternalStore(draft.subscribe, draft.snapshot, draft.snapshot);
  const advice = useAdvice(view.values, (given) => {
    if (!busy && draft.suggest(given).tags?.length) mend('tags');
  });
  return {
    ...view,
    errors,
    advice,
    onChange(changes) {
      draft.set(changes);
      for (const name in changes) mend(ERROR_OF[name] ?? name);
    },
    onAnswer: (height) => draft.answer(advice, height),
  };
}

interface Binding {
  name: string;
  value: string;
  error?: string;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

/** The props that tie a control to one of the values. */
export function bind({ values, errors, onChange }: FieldsProps, name: TextName): Binding {
  return {
    name,
    value: values[name],
    error: errors[name],
    onChange: ({ currentTarget }) => onChange({ [name]: currentTarget.value }),
  };
}
