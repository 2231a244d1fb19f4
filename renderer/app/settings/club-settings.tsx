import { Cake, ImageUp, Pencil, Plus, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClubDetails } from '../../../core/club/club-details.ts';
import { type AgeLimit, categoriesOn } from '../../../core/club/people/ages.ts';
import { dayIn } from '../../../core/time-zone.ts';
import { call } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { ask } from '../../ui/ask.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Card, Row, Soft } from '../../ui/layout.tsx';
import { askForName } from '../../ui/name-dialog.tsx';
import { Loaded } from '../../ui/progress.tsx';
import { Select } from '../../ui/select.tsx';
import { toastError } from '../../ui/toast.tsx';
import { AgeDialog } from './age-dialog.tsx';
import { chooseLogo } from './choose-logo.ts';

const LOGO_HEIGHT = 72;

function Logo({ png, label }: { png: Uint8Array; label: string }): ReactNode {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([png.slice()], { type: 'image/png' }));
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [png]);
  return address && <img src={address} alt={label} height={LOGO_HEIGHT} />;
}

function Identity({ name, timeZone, logo }: ClubDetails): ReactNode {
  const { t } = useTranslation('settings', { keyPrefix: 'club' });
  const rename = (): void => askForName(t('name'), name, (typed) => call('club.update', { name: typed }));
  const pickLogo = async (): Promise<void> => {
    const chosen = await chooseLogo();
    if (chosen) await call('club.update', { logo: chosen });
  };
  return (
    <Card title={name || t('unnamed')}>
      <Soft>{t('identityText')}</Soft>
      <Row gap={3}>
        {logo && <Logo png={logo} label={t('logo')} />}
        <Button icon={Pencil} onPress={rename}>
          {t('name')}
        </Button>
        <Button icon={ImageUp} onPress={() => pickLogo().catch(toastError)}>
          {t('chooseLogo')}
        </Button>
        {logo && (
          <Button onPress={() => call('club.update', { logo: null }).catch(toastError)}>{t('removeLogo')}</Button>
        )}
      </Row>
      <Row>
        <Select
          label={t('timeZone')}
          hint={t('timeZoneHint')}
          options={[...new Set([timeZone, ...Intl.supportedValuesOf('timeZone')])]
            .sort()
            .map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
          value={timeZone}
          onChange={(chosen) => call('club.update', { timeZone: chosen }).catch(toastError)}
        />
      </Row>
    </Card>
  );
}

function Categories({ categories, ageLimits, timeZone }: ClubDetails): ReactNode {
  const { t } = useTranslation(['settings', 'common']);
  const players = useRead('players.list', {}).data ?? [];
  const born = useRead('players.privateDetails', {}).data ?? {};
  const today = dayIn(timeZone, Date.now());
  const held = players.flatMap((one) =>
    categoriesOn(today, one.categories, born[one.id]?.birthYear ?? null, ageLimits),
  );
  const countIn = (name: string): number => held.filter((category) => category === name).length;
  const limitOf = (name: string): AgeLimit =>
    ageLimits.find(({ category }) => category === name) ?? { category: name, from: null, upTo: null };
  const agesOf = (name: string): string => {
    const { from, upTo } = limitOf(name);
    if (from === null) return upTo === null ? '' : t('club.ages.upTo.short', { upTo });
    return upTo === null ? t('club.ages.from.short', { from }) : t('club.ages.between', { from, upTo });
  };
  const add = (): void => askForName(t('club.addCategory'), '', (name) => call('categories.add', { name }));
  const rename = (name: string): void =>
    askForName(t('club.rename', { name }), name, (newName) => call('categories.rename', { name, newName }));
  const remove = async (name: string): Promise<void> => {
    const count = countIn(name);
    const question = {
      title: t('club.remove', { name }),
      text: t('club.removeText', { count }),
      yes: t('common:delete'),
    };
    if (count === 0 || (await ask({ ...question, isDanger: true })))
      await call('categories.remove', { name }).catch(toastError);
  };
  return (
    <Card
      flush={categories.length > 0}
      title={t('club.categories')}
      actions={
        <Button icon={Plus} onPress={add}>
          {t('club.addCategory')}
        </Button>
      }
    >
      {categories.length === 0 ? (
        <Soft>{t('club.categoriesText')}</Soft>
      ) : (
        <DataTable
          label={t('club.categories')}
          rows={categories}
          rowKey={(name) => name}
          columns={[
            { header: t('common:name'), grow: true, cell: (name) => name },
            ageLimits.length > 0 && { header: t('club.ages.heading'), cell: agesOf },
            { header: t('club.players'), align: 'end', cell: countIn },
            {
              header: t('club.actions'),
              short: '',
              cell: (name) => (
                <>
                  <IconButton
                    size="small"
                    icon={Cake}
                    label={t('club.ages.title', { name })}
                    onPress={() => openDialog(<AgeDialog limit={limitOf(name)} year={Number(today.slice(0, 4))} />)}
                  />
                  <IconButton
                    size="small"
                    icon={Pencil}
                    label={t('club.rename', { name })}
                    onPress={() => rename(name)}
                  />
                  <IconButton size="small" icon={X} label={t('club.remove', { name })} onPress={() => remove(name)} />
                </>
              ),
            },
          ]}
        />
      )}
    </Card>
  );
}

export function ClubSettings(): ReactNode {
  return (
    <Loaded query={useRead('club.get', {})}>
      {(club) => (
        <>
          <Identity {...club} />
          <Categories {...club} />
        </>
      )}
    </Loaded>
  );
}
