import { addDays, calendarNames, formatJalaliDate, tehranToday, toJalali } from '@jazb/core';
import { deleteHoliday, type Holiday, listHolidays } from '@jazb/core/contract/holidays';
import {
  Button,
  Callout,
  Card,
  DeleteDialog,
  EmptyState,
  toast,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { CalendarOff, Moon, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, Loaded, Page, revalidate, useOperation } from '../../shared';
import { ActionButton, CatalogueTable } from '../../shared/catalogue';
import { HolidayDialog } from './holiday-dialog';

/** Coming ones first, then the yearly ones from Nowruz, then those that have passed. */
function sortKey({ date, days, isYearly }: Holiday): string {
  if (isYearly) return `1${formatJalaliDate(date, 'en').slice(5)}`;
  return `${addDays(date, days) > tehranToday() ? 0 : 2}${date}`;
}

export function HolidaysPage(): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const { months } = calendarNames(useLocale());
  const [editing, setEditing] = useState<{ holiday?: Holiday }>();
  const [deleting, setDeleting] = useState<Holiday>();

  function dateOf({ date, isYearly }: Holiday): string {
    if (!isYearly) return format.dateWithWeekday(date);
    const { day, month } = toJalali(date);
    const dayAndMonth = `${format.digits(day)} ${months[month - 1]}`;
    return t`${dayAndMonth}, every year`;
  }

  async function remove({ id }: Holiday): Promise<void> {
    toast.success((await call(deleteHoliday, { id }, { quiet: true })).message);
    await revalidate(listHolidays);
  }

  function actionsOf(holiday: Holiday): ReactElement {
    const { name } = holiday;
    return (
      <>
        <ActionButton
          icon={<Pencil />}
          label={t`Edit “${name}”`}
          onClick={() => setEditing({ holiday })}
        />
        <ActionButton
          icon={<Trash2 />}
          label={t`Delete “${name}”`}
          onClick={() => setDeleting(holiday)}
        />
      </>
    );
  }

  return (
    <Page
      title={t`Holidays`}
      description={t`The interview calendar marks these days and Fridays, and candidates are never offered them.`}
      actions={
        <Button variant="primary" icon={<Plus />} onClick={() => setEditing({})}>
          {t`New holiday`}
        </Button>
      }
    >
      <Callout tone="info" icon={<Moon />} title={t`Add the lunar holidays yourself`}>
        {t`Jazb fills in only the fixed solar holidays. Those such as Ashura and Eid al-Fitr move every year, so add them from this year's official calendar.`}
      </Callout>
      <Loaded query={useOperation(listHolidays, {})}>
        {({ data }) => (
          <Card padding="none">
            {data.length === 0 ? (
              <EmptyState icon={<CalendarOff />} title={t`Only Fridays are closed`} />
            ) : (
              <CatalogueTable
                label={t`Holidays`}
                entries={[...data].sort((a, b) => sortKey(a).localeCompare(sortKey(b)))}
                actions={actionsOf}
                columns={[
                  { header: t`Occasion`, cell: ({ name }) => <bdi>{name}</bdi> },
                  { header: t`Date`, cell: dateOf },
                  {
                    header: t`Duration`,
                    cell: ({ days }) => t`${plural(days, { one: '# day', other: '# days' })}`,
                  },
                ]}
              />
            )}
          </Card>
        )}
      </Loaded>
      {editing && <HolidayDialog {...editing} onClose={() => setEditing(undefined)} />}
      <DeleteDialog
        open={deleting !== undefined}
        name={deleting?.name}
        onConfirm={() => deleting && remove(deleting)}
        onClose={() => setDeleting(undefined)}
      />
    </Page>
  );
}
