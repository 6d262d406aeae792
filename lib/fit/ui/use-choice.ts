import { useState } from 'react';
import { readChoice, type Choice } from '../choice';

const STORAGE_KEY = 'fit';

function recall(): Choice {
  try {
    return readChoice(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null'));
  } catch {
    return readChoice(null);
  }
}

export function useChoice(): [Choice, (choice: Choice) => void] {
  const [choice, setChoice] = useState(recall);

  function remember(next: Choice): void {
    setChoice(next);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
    } catch {
      // Where storage is forbidden, the choice lasts as long as the page.
    }
  }

  return [choice, remember];
}
