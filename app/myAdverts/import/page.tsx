import { getTranslations } from 'next-intl/server';
import { staffPage } from '@/app/_shell/member-page';
import { ownTown } from '@/app/adverts/new/own-town';
import { listImports } from '@/lib/imports/server/present';
import { EarlierImports } from '@/lib/imports/ui/earlier-imports';
import { UploadForm } from '@/lib/imports/ui/upload-form';
import { apiHref } from '@/lib/ui/api';
import { DownloadLink } from '@/lib/ui/button';
import { Actions, Page, Section } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';

export const generateMetadata = privatePage('imports.page.title');

export default staffPage(async (member) => {
  const [t, earlier] = await Promise.all([
    getTranslations('imports.page'),
    listImports(member._id),
  ]);

  return (
    <Page title={t('title')} intro={t('intro')} width="reading">
      <Messages namespaces={['imports.upload', 'imports.defaults', 'places']}>
        <UploadForm place={ownTown(member)} />
      </Messages>
      {earlier.length > 0 && (
        <Section title={t('earlier')}>
          <EarlierImports imports={earlier} />
        </Section>
      )}
      <Section title={t('downloads')}>
        <p>{t('downloadsText')}</p>
        <Actions>
          <DownloadLink href={apiHref('/api/imports/template.csv')}>{t('template')}</DownloadLink>
          <DownloadLink href={apiHref('/api/myAdverts/export.csv', { query: { worded: true } })}>
            {t('export')}
          </DownloadLink>
        </Actions>
      </Section>
    </Page>
  );
});
