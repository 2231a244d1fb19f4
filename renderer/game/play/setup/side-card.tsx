import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Contestant, membersOf, sideName } from '../../../../core/api/matches.ts';
import type { Device } from '../../../../core/api/play-settings.ts';
import type { SeatId } from '../../../../core/api/seats.ts';
import { HELP_LEVELS, type Help } from '../../../../core/game/rules/settings.ts';
import type { Colour } from '../../../../core/game/table/ball.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { Segmented } from '../../../ui/choice.tsx';
import { KitPicker } from '../../../ui/kit-picker.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { KeyCaps } from '../../input/key-caps.tsx';
import { BallChip, useColourName } from '../hud/ball-chip.tsx';
import { kitColours } from '../hud/kit-colours.ts';
import { HINTS } from '../hud/prompts.ts';
import { DevicePicker } from './device-picker.tsx';
import styles from './setup.module.css';
import type { SideChoice } from './side-choice.ts';

function FirstKeys({ device }: { device: Device }): ReactNode {
  const { t } = useTranslation(['menus', 'controls']);
  if (device === 'pointer') return <p>{t('controls:pointer')}</p>;
  if (device === 'phone') return <p>{t('controls:phone.howTo')}</p>;
  return (
    <ul>
      {(['aim', 'kick', 'dive'] as const).map((hint) => (
        <li key={hint}>
          <KeyCaps device={device} actions={HINTS[hint]} /> {t(`setup.keys.${hint}`)}
        </li>
      ))}
    </ul>
  );
}

function PersonFields({
  side,
  device,
  help,
  onHelp,
  onDevice,
}: Pick<Props, 'side' | 'help' | 'onHelp' | 'onDevice'> & { device: Device }): ReactNode {
  const { t } = useTranslation('menus');
  return (
    <>
      <Segmented
        label={t('setup.help')}
        hint={t(`help.${help}.hint`)}
        options={HELP_LEVELS.map((value) => ({ value, label: t(`help.${value}.name`) }))}
        value={help}
        onChange={onHelp}
      />
      <DevicePicker label={t('setup.device')} value={device} onChange={(next) => onDevice(side, next)} />
    </>
  );
}

interface Props {
  side: Side;
  choice: SideChoice;
  contestant: Contestant;
  colour: Colour;
  help: Help;
  onChange(choice: SideChoice): void;
  onHelp(help: Help): void;
  onDevice(seat: SeatId, device: Device): void;
  onSwapColours(): void;
  /** The choice of who plays, where there is one. */
  children?: ReactNode;
  partnerField?: ReactNode;
}

export function SideCard({
  side,
  choice,
  contestant,
  colour,
  help,
  onChange,
  onHelp,
  onDevice,
  onSwapColours,
  children,
  partnerField,
}: Props): ReactNode {
  const { t } = useTranslation(['menus', 'common']);
  const colourName = useColourName();
  const { kit, device, computer, partner } = contestant;
  return (
    <section aria-label={t(`setup.${side}`)} className={styles.side} style={kitColours(kit)}>
      <header>
        <h2>{sideName(contestant)}</h2>
        <button type="button" title={t('setup.swapColours')} onClick={onSwapColours}>
          {t('setup.playsColour', { colour: colourName(colour) })}
          <span aria-hidden>
            <BallChip colour={colour} />
          </span>
        </button>
      </header>
      <div className={styles.fields}>
        {children}
        {computer && choice.player && (
          <p className={styles.whole}>
            <strong>{t(`common:levels.${computer}`)}.</strong> {t(`common:levelStyles.${computer}`)}
          </p>
        )}
        {device && <PersonFields side={side} device={device} help={help} onHelp={onHelp} onDevice={onDevice} />}
        {partner?.device && (
          <>
            {partnerField || <p>{t('setup.partnerKeeps', { name: partner.name })}</p>}
            <DevicePicker
              label={t('setup.partnerDevice')}
              value={partner.device}
              onChange={(next) => onDevice(`${side}-partner`, next)}
            />
          </>
        )}
        <div className={styles.whole}>
          <KitPicker value={choice.kit} onChange={(next) => onChange({ ...choice, kit: next })} />
          {kit !== choice.kit && <Soft>{t('setup.changedKit', { kit: t(`common:kits.${kit}`) })}</Soft>}
        </div>
      </div>
      {membersOf(contestant).map(
        (member, index) =>
          member.device && (
            <div key={index} className={styles.keys}>
              {partner?.device && <strong>{member.name}</strong>}
              <FirstKeys device={member.device} />
            </div>
          ),
      )}
    </section>
  );
}
