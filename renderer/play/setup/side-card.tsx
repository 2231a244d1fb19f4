import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contestant } from '../../../core/api/matches.ts';
import type { Device } from '../../../core/api/play-settings.ts';
import { HELP_LEVELS } from '../../../core/rules/settings.ts';
import type { Colour } from '../../../core/table/ball.ts';
import { bySide, LEVELS, type Side } from '../../../core/vocabulary.ts';
import { useSettings } from '../../api/settings.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { Segmented } from '../../ui/choice.tsx';
import { KitPicker } from '../../ui/kit.tsx';
import { Soft } from '../../ui/layout.tsx';
import { BallChip, useColourName } from '../hud/ball-chip.tsx';
import { kitColours } from '../hud/kit-colours.ts';
import { HINTS } from '../hud/prompts.ts';
import { DevicePicker, withDevice } from './device-picker.tsx';
import type { Entry } from './entries.ts';
import styles from './setup.module.css';

function FirstKeys({ device }: { device: Device }): ReactNode {
  const { t } = useTranslation(['play', 'controls']);
  if (device === 'pointer') return <p className={styles.keys}>{t('controls:pointer')}</p>;
  return (
    <ul className={styles.keys}>
      {(['aim', 'kick', 'dive'] as const).map((hint) => (
        <li key={hint}>
          <KeyCaps device={device} actions={HINTS[hint]} /> {t(`setup.keys.${hint}`)}
        </li>
      ))}
    </ul>
  );
}

function PersonFields({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const [{ seats }, change] = useSettings('play');
  const { device, help } = seats[side];
  const changeDevice = (next: Device): void => {
    const devices = withDevice({ home: seats.home.device, away: seats.away.device }, side, next);
    change({ seats: bySide((each) => ({ ...seats[each], device: devices[each] })) });
  };
  return (
    <>
      <Segmented
        label={t('setup.help')}
        hint={t(`help.${help}.hint`)}
        options={HELP_LEVELS.map((value) => ({ value, label: t(`help.${value}.name`) }))}
        value={help}
        onChange={(next) => change({ seats: { ...seats, [side]: { device, help: next } } })}
      />
      <DevicePicker label={t('setup.device')} value={device} onChange={changeDevice} />
    </>
  );
}

interface Props {
  side: Side;
  entry: Entry;
  contestant: Contestant;
  colour: Colour;
  onChange(entry: Entry): void;
  onSwapColours(): void;
  /** The choice of who plays, where there is one. */
  children?: ReactNode;
}

export function SideCard({ side, entry, contestant, colour, onChange, onSwapColours, children }: Props): ReactNode {
  const { t } = useTranslation(['play', 'common']);
  const colourName = useColourName();
  const { name, kit, device, computer } = contestant;
  return (
    <section aria-label={t(`setup.${side}`)} className={styles.side} style={kitColours(kit)}>
      <header>
        <h2>{name}</h2>
        <button type="button" title={t('setup.swapColours')} onClick={onSwapColours}>
          {t('setup.playsColour', { colour: colourName(colour) })}
          <span aria-hidden>
            <BallChip colour={colour} />
          </span>
        </button>
      </header>
      <div className={styles.fields}>
        {children}
        <div className={styles.whole} hidden={!computer}>
          <Segmented
            label={t('setup.level')}
            isDisabled={entry.player !== null}
            options={LEVELS.map((value) => ({ value, label: t(`common:levels.${value}`) }))}
            value={computer}
            onChange={(level) => onChange({ ...entry, computer: level })}
          />
        </div>
        {device && <PersonFields side={side} />}
        <div className={styles.whole}>
          <KitPicker value={entry.kit} onChange={(next) => onChange({ ...entry, kit: next })} />
          {kit !== entry.kit && <Soft>{t('setup.changedKit', { kit: t(`common:kits.${kit}`) })}</Soft>}
        </div>
      </div>
      {device && <FirstKeys device={device} />}
    </section>
  );
}
