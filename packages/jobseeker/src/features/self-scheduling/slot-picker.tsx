import { calendarNames, type IsoDate, toJalali, toTehranTime, weekdayOf } from '@jazb/core';
import {
  Button,
  colorTransition,
  focusRing,
  Stack,
  styled,
  Text,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';

/** Two rows, so that the times stay on a phone's first screen. */
const daysAtFirst = 8;

const Tiles = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(4, minmax(0, 1fr))',
  gap: '$2',
});

const Frame = styled('label', {
  position: 'relative',
  display: 'block',
  '& input': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    margin: 0,
    opacity: 0,
    cursor: 'pointer',
  },
  '& > span': {
    display: 'grid',
    placeContent: 'center',
    minHeight: '$controlLg',
    paddingBlock: '$2',
    border: '1px solid $borderStrong',
    borderRadius: '$md',
    backgroundColor: '$surface',
    lineHeight: '$tight',
    textAlign: 'center',
    transition: colorTransition,
  },
  '& input:checked + span': {
    borderColor: '$accent',
    backgroundColor: '$accent',
    color: '$onSolid',
  },
  '& input:focus-visible + span': focusRing,
});

interface TileProps {
  name: string;
  label?: string;
  isChosen: boolean;
  onChoose: () => void;
  children: ReactNode;
}

function Tile({ name, label, isChosen, onChoose, children }: TileProps): ReactElement {
  return (
    <Frame>
      <input type="radio" name={name} aria-label={label} checked={isChosen} onChange={onChoose} />
      <span>{children}</span>
    </Frame>
  );
}

function Choice({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack gap={2} role="radiogroup" aria-label={title}>
      <Text weight="bold">{title}</Text>
      <Tiles>{children}</Tiles>
    </Stack>
  );
}

interface SlotPickerProps {
  slots: string[];
  value: string | undefined;
  onChange: (slot: string | undefined) => void;
}

export function SlotPicker({ slots, value, onChange }: SlotPickerProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const { months, weekdays } = calendarNames(useLocale());
  const [chosenDay, setChosenDay] = useState<IsoDate>();
  const [showsAll, setShowsAll] = useState(false);
  const dates = slots.map((slot) => toTehranTime(slot).date);
  const days = [...new Set(dates)];
  const shownDays = showsAll ? days : days.slice(0, daysAtFirst);
  const day = days.find((each) => each === chosenDay) ?? days[0];

  function chooseDay(date: IsoDate): void {
    setChosenDay(date);
    onChange(undefined);
  }

  return (
    <>
      <Choice title={t`Pick a day`}>
        {shownDays.map((date) => (
          <Tile
            key={date}
            name="day"
            label={format.dateWithWeekday(date)}
            isChosen={date === day}
            onChoose={() => chooseDay(date)}
          >
            <Text size="xs">{weekdays[weekdayOf(date)]}</Text>
            <Text size="sm" weight="bold">
              {format.digits(toJalali(date).day)} {months[toJalali(date).month - 1]}
            </Text>
          </Tile>
        ))}
      </Choice>
      {shownDays.length < days.length && (
        <Button size="sm" variant="ghost" onClick={() => setShowsAll(true)}>{t`Later days`}</Button>
      )}
      <Choice title={t`Pick a time (Tehran time)`}>
        {slots
          .filter((_, index) => dates[index] === day)
          .map((slot) => (
            <Tile key={slot} name="slot" isChosen={slot === value} onChoose={() => onChange(slot)}>
              <Text size="lg" weight="medium">
                {format.time(slot)}
              </Text>
            </Tile>
          ))}
      </Choice>
    </>
  );
}
