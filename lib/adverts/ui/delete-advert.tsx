'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi, unlessGone } from '@/lib/ui/api';
import { Button, ButtonLink } from '@/lib/ui/button';
import { useConsequences } from '@/lib/ui/consequences';
import { Form } from '@/lib/ui/form';
import { Actions } from '@/lib/ui/page';
import { useSubmission } from '@/lib/ui/use-submission';
import type { Advert } from '../schema';

export function DeleteAdvert({ advert }: { advert: Advert }): ReactNode {
  const t = useTranslations();
  const { busy, failureNotice, send } = useSubmission();
  const { notice, guard } = useConsequences({ action: 'delete', advertIds: [advert._id] });

  async function remove(): Promise<void> {
    await callApi('DELETE', '/api/adverts/{id}', { params: { id: advert._id } }).catch(unlessGone);
    // A full load, so that the back button cannot show the advert from the router's memory.
    location.replace(paths.profile);
  }

  return (
    <Form
      onSubmit={() => send(guard(remove), { message: t('adverts.delete.failed'), leads: true })}
    >
      <p>{t('adverts.delete.question', { name: advert.name })}</p>
      {notice}
      {failureNotice}
      <Actions>
        <ButtonLink variant="secondary" href={paths.advert(advert)}>
          {t('common.cancel')}
        </ButtonLink>
        <Button type="submit" variant="danger" busy={busy}>
          {t('adverts.delete.submit')}
        </Button>
      </Actions>
    </Form>
  );
}
