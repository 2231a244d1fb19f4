import type { ReactNode } from 'react';
import { SHORTEST_PLACING } from '../../../../core/game/practice/judging.ts';
import type { Drill } from '../../../../core/game/practice/record.ts';
import { Ball, Figure, Keeper, Limit, Path, Pitch, spot } from './pitch.tsx';

const PICTURES: Readonly<Record<Drill, ReactNode>> = {
  colour: (
    <Pitch centre={spot(-16, 0)} width={44}>
      <Limit round={spot(-24, 2)} radius={SHORTEST_PLACING} />
      <Figure at={spot(-27, 2.8)} facing={spot(-24, 2)} team="attack" />
      <Path through={[spot(-24, 2), spot(-6.5, -2.6)]} />
      <Ball at={spot(-24, 2)} />
      <Ball at={spot(-4.5, -3.2)} />
    </Pitch>
  ),
  lob: (
    <Pitch centre={spot(34, 0)} width={50}>
      <Figure at={spot(12, 7.4)} facing={spot(15, 7)} team="attack" />
      <Figure at={spot(32, 4)} facing={spot(15, 7)} team="defence" lying />
      <Keeper z={1} />
      <Path lofted through={[spot(15, 7), spot(34, -16), spot(55, -2.6)]} />
      <Ball at={spot(15, 7)} />
    </Pitch>
  ),
  chip: (
    <Pitch centre={spot(38, 0)} width={40}>
      <Figure at={spot(20, -5.5)} facing={spot(23, -5)} team="attack" />
      <Figure at={spot(40, -2)} facing={spot(23, -5)} team="defence" lying />
      <Keeper z={-1} />
      <Path lofted through={[spot(23, -5), spot(40, -12), spot(55, 2.6)]} />
      <Ball at={spot(23, -5)} />
    </Pitch>
  ),
  corner: (
    <Pitch centre={spot(32, 15)} width={72}>
      <Figure at={spot(52.5, 36)} facing={spot(51.5, 33)} team="attack" />
      <Keeper z={-3} />
      <Path lofted through={[spot(51.5, 33), spot(42, 12), spot(55, 0.5)]} />
      <Ball at={spot(51.5, 33)} />
    </Pitch>
  ),
  walling: (
    <Pitch centre={spot(34, 2)} width={50}>
      <Figure at={spot(12, 9.6)} facing={spot(15, 9)} team="attack" />
      <Figure at={spot(35, 5)} facing={spot(15, 9)} team="defence" />
      <Keeper z={-1} />
      <Path through={[spot(15, 9), spot(33, 5.4), spot(27, -2)]} />
      <Ball at={spot(15, 9)} />
    </Pitch>
  ),
  penalties: (
    <Pitch centre={spot(44, 0)} width={32}>
      <Figure at={spot(39, -0.7)} facing={spot(42, 0)} team="attack" />
      <Keeper z={-0.8} />
      <Path through={[spot(42, 0), spot(55.5, 3.2)]} />
      <Ball at={spot(42, 0)} />
    </Pitch>
  ),
  keeping: (
    <Pitch centre={spot(40, 0)} width={40}>
      <Figure at={spot(23, 7.9)} facing={spot(26, 7)} team="attack" />
      <Keeper z={-2} lying />
      <Path through={[spot(26, 7), spot(50.6, -2.5), spot(44, -9)]} />
      <Ball at={spot(26, 7)} />
    </Pitch>
  ),
};

export const DrillPicture = ({ drill }: { drill: Drill }): ReactNode => PICTURES[drill];
