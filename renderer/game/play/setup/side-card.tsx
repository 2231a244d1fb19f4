import { Gamepad2, Keyboard, type LucideIcon, MousePointer2, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Contestant, sideName } from '../../../../core/api/matches.ts';
import type { Device } from '../../../../core/api/play-settings.ts';
import { type SeatId, sideOfSeat } from '../../../../core/api/seats.ts';
import { HELP_LEVELS } from '../../../../core/game/rules/settings.ts';
import type { Colour } from '../../../../core/game/table/ball.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { Segmented } from '../../../ui/choice.tsx';
import { KitPicker } from '../../../ui/kit-picker.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { isGamepad } from '../../input/gamepads.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { OpponentIntro } from '../computer/opponent-intro.tsx';
import { BallChip, useColourName } from '../hud/ball-chip.tsx';
import { HintKeys } from '../hud/hint-keys.tsx';
import { kitColours } from '../hud/kit-colours.ts';
import { HINTS } from '../hud/prompts.ts';
import { DevicePicker } from './device-picker.tsx';
import styles from './setup.module.css';
import type { SideChoice } from './side-choice.ts';
import type { ChosenControls } from './use-chosen-controls.ts';

function FirstKeys({ device }: { device: Device }): ReactNode {
  const { t } = useTranslation(['menus', 'controls']);
  if (device === 'pointer') return <p>{t('controls:pointer')}</p>;
  if (device === 'phone') return <p>{t('controls:phone.howTo')}</p>;
  return (
    <ul>
      <li>
        <KeyCaps device={device} actions={HINTS.aim} /> {t('setup.steer')}
      </li>
      <HintKeys device={device} hint="kick" />
    </ul>
  );
}

const iconOf = (device: Device): LucideIcon =>
  device === 'pointer' ? MousePointer2 : device === 'phone' ? Smartphone : isGamepad(device) ? Gamepad2 : Keyboard;

interface PersonProps {
  seat: SeatId;
  controls: ChosenControls;
}

/** The device that a person will play with, and the three things to know about it. */
function InHand({ seat, controls, name }: PersonProps & { name?: string }): ReactNode {
  const { t } = useTranslation(['menus', 'controls']);
  const device = controls.devices[seat];
  const Icon = iconOf(device);
  const help = t(`help.${controls.help[sideOfSeat(seat)]}.name`);
  return (
    <div className={styles.inHand}>
      <Icon aria-hidden />
      <p>
        <strong>{[name, t(`controls:devices.${device}`)].filter(Boolean).join(' · ')}</strong>
        <Soft>{`${t('setup.help')}: ${help}`}</Soft>
      </p>
      <FirstKeys device={device} />
    </div>
  );
}

function PersonFields({ seat, controls }: PersonProps): ReactNode {
  const { t } = useTranslation('menus');
  const side = sideOfSeat(seat);
  const help = controls.ownHelp[seat] ?? controls.help[side];
  return (
    <>
      <Segmented
        label={t(seat === side ? 'setup.help' : 'setup.partnerHelp')}
        hint={t(help === controls.help[side] ? `help.${help}.hint` : 'setup.sharedHelp')}
        options={HELP_LEVELS.map((value) => ({ value, label: t(`help.${value}.name`) }))}
        value={help}
        onChange={(next) => controls.chooseHelp(seat, next)}
      />
      <DevicePicker
        label={t(seat === side ? 'setup.device' : 'setup.partnerDevice')}
        value={controls.devices[seat]}
        onChange={(next) => controls.chooseDevice(seat, next)}
      />
    </>
  );
}

interface Props {
  side: Side;
  choice: SideChoice;
  contestant: Contestant;
  colour: Colour;
  controls: ChosenControls;
  /** Whether help, controls, kit and colour are unfolded. */
  showsMore: boolean;
  onChange(choice: SideChoice): void;
  onSwapColours(): void;
  /** The choice of who plays, where there is one. */
  children?: ReactNode;
  partnerField?: ReactNode;
  handicapField?: ReactNode;
}

export function SideCard(props: Props): ReactNode {
  const { side, choice, contestant, colour, controls, showsMore, onChange, onSwapColours, partnerField } = props;
  const { t } = useTranslation(['menus', 'common']);
  const colourName = useColourName();
  const { kit, name, device, computer, partner } = contestant;
  const partnerSeat: SeatId = `${side}-partner`;
  return (
    <section
      aria-label={t(`setup.${side}`)}
      data-roomy={!showsMore && !partner}
      className={styles.side}
      style={kitColours(kit)}
    >
      <header>
        <h2>{sideName(contestant)}</h2>
        {showsMore && (
          <button type="button" title={t('setup.swapColours')} onClick={onSwapColours}>
            {t('setup.playsColour', { colour: colourName(colour) })}
            <span aria-hidden>
              <BallChip colour={colour} />
            </span>
          </button>
        )}
      </header>
      <div className={styles.fields}>
        {props.children}
        {computer && choice.player && <OpponentIntro level={computer} className={styles.whole} />}
        {showsMore && device && <PersonFields seat={side} controls={controls} />}
        {partner?.device && (
          <div className={styles.whole}>{partnerField || <p>{t('setup.partnerKeeps', { name: partner.name })}</p>}</div>
        )}
        {showsMore && partner?.device && <PersonFields seat={partnerSeat} controls={controls} />}
        {props.handicapField && <div className={styles.whole}>{props.handicapField}</div>}
        {showsMore && (
          <div className={styles.whole}>
            <KitPicker value={choice.kit} onChange={(next) => onChange({ ...choice, kit: next })} />
            {kit !== choice.kit && <Soft>{t('setup.changedKit', { kit: t(`common:kits.${kit}`) })}</Soft>}
          </div>
        )}
      </div>
      {!showsMore && device && <InHand seat={side} controls={controls} name={partner?.device ? name : undefined} />}
      {!showsMore && partner?.device && <InHand seat={partnerSeat} controls={controls} name={partner.name} />}
    </section>
  );
}
