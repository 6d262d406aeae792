'use client';

import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/lib/ui/button';

export function PrintButton({ label }: { label: string }): ReactNode {
  return (
    <Button onClick={() => print()}>
      <Printer size={18} />
      {label}
    </Button>
  );
}
