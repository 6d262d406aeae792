import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { stockedKinds } from '@/lib/landing/server/related';
import { ShelfLinks } from '@/lib/landing/ui/shelf-links';
import { findConcept } from '@/lib/search/text/glossary';
import { TOPICS } from '@/lib/search/text/kind';
import { paths } from '@/lib/shared/paths';
import { TAGS } from '@/lib/shared/vocabulary';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Page, Section } from '@/lib/ui/page';
import { publicMetadata } from '@/lib/web/metadata';
import { dependsOn } from '@/lib/web/shared-copy';
import { getWording } from './wording';

export async function directoryMetadata(): Promise<Metadata> {
  const t = await getTranslations('landing.directory');
  return publicMetadata({ title: t('title'), description: t('description'), path: paths.shelves });
}

/** Every kind of thing that has enough adverts, by category. */
export async function Directory(): Promise<ReactNode> {
  const [t, { linkTo }, kinds] = await Promise.all([
    getTranslations(),
    getWording(),
    stockedKinds(),
    dependsOn('shelves'),
  ]);
  return (
    <Page title={t('landing.directory.title')} intro={t('landing.directory.description')}>
      {TAGS.map((tag) => {
        const ofTag = kinds.filter(({ kind }) => findConcept(kind)?.topic === TOPICS[tag]);
        return (
          ofTag.length > 0 && (
            <Section key={tag} title={t(`common.tags.${tag}`)}>
              <ShelfLinks links={ofTag.map((shelf) => linkTo(shelf, 'kind'))} />
            </Section>
          )
        );
      })}
      {kinds.length === 0 && (
        <EmptyState drawing="shelf" text={t('landing.directory.empty')}>
          <ButtonLink href={paths.adverts}>{t('browse.explore')}</ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
