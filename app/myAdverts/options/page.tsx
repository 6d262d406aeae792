import { getTranslations } from 'next-intl/server';
import { memberPage } from '@/app/_shell/member-page';
import { DeliveryTerms } from '@/lib/adverts/ui/delivery-terms';
import { OptionsForm } from '@/lib/desk/ui/options-form';
import { findShownPlace } from '@/lib/places/server/namesakes';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { Actions, Page, Section } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';

export const generateMetadata = privatePage('desk.options.title');

export default memberPage(async (member) => {
  const t = await getTranslations('desk');
  const shops = await getTranslations('shops.settings');
  const helpers = await getTranslations('helpers');
  const { away, trader, sale, placeId, username, delivery } = member;
  const place = placeId ? findShownPlace(placeId) : undefined;

  return (
    <Page title={t('options.title')} width="form">
      <Messages namespaces={['desk.options', 'places']}>
        <OptionsForm
          {...{ away, trader, sale }}
          place={place && { id: place.id, name: place.name }}
        />
      </Messages>
      <Section title={shops('title')}>
        <p>{delivery ? <DeliveryTerms delivery={delivery} /> : shops('none')}</p>
        <Actions>
          <ButtonLink variant="secondary" href={paths.deliveryTerms}>
            {shops('delivery')}
          </ButtonLink>
          <ButtonLink variant="secondary" href={paths.shopSettings}>
            {shops('shop')}
          </ButtonLink>
          {trader && (
            <ButtonLink variant="secondary" href={paths.helpers}>
              {helpers('title')}
            </ButtonLink>
          )}
        </Actions>
      </Section>
      <Section title={t('print.title')}>
        <p>{t('print.intro')}</p>
        <Actions>
          <ButtonLink variant="secondary" href={paths.poster}>
            {t('print.poster')}
          </ButtonLink>
          <ButtonLink variant="secondary" href={paths.tickets}>
            {t('print.tickets')}
          </ButtonLink>
          <ButtonLink variant="quiet" href={paths.seller(username)}>
            {t('print.myPage')}
          </ButtonLink>
        </Actions>
      </Section>
    </Page>
  );
});
