import { massUploadRule } from '@jazb/core/validation';
import { act, fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import {
  Card,
  DeleteDialog,
  FileDropZone,
  LoadMore,
  Menu,
  MenuItem,
  RichText,
  SearchInput,
  Tabs,
} from '.';
import { renderInput, renderUi } from './testing/render';

const wait = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

describe('SearchInput', () => {
  const type = (value) => fireEvent.change(screen.getByRole('searchbox'), { target: { value } });

  test('searches a second after the last key, and at once on Enter or clearing', async () => {
    vi.useFakeTimers();
    const { form } = renderInput('', (field) => <SearchInput {...field} />);
    type('سا');
    await wait(900);
    type('سارا ');
    await wait(900);
    expect(form.value).toBe('');
    await wait(100);
    expect(form.value).toBe('سارا');
    expect(screen.getByRole('searchbox').value).toBe('سارا ');

    type('نگار');
    fireEvent.keyDown(screen.getByRole('searchbox'), { key: 'Enter' });
    expect(form.value).toBe('نگار');
    fireEvent.click(screen.getByLabelText('پاک کردن جست‌وجو'));
    expect(form.value).toBe('');
  });

  test('keeps typing through a late echo, and follows a change from outside', async () => {
    vi.useFakeTimers();
    const showing = (value) => <SearchInput value={value} onChange={() => {}} />;
    const { rerender } = renderUi(showing(''));
    type('سارا');
    await wait(1000);
    type('سارا محمدی');
    rerender(showing('سارا'));
    expect(screen.getByRole('searchbox').value).toBe('سارا محمدی');
    rerender(showing(''));
    expect(screen.getByRole('searchbox').value).toBe('');
  });
});

describe('LoadMore', () => {
  function List({ fetchPage }) {
    const [items, setItems] = useState([{ id: 1 }]);
    const loadMore = () => fetchPage().then(() => setItems([...items, { id: items.length + 1 }]));
    return (
      <>
        <ul>
          {items.map(({ id }) => (
            <li key={id}>{id}</li>
          ))}
        </ul>
        <LoadMore hasMore={items.length < 5} loadMore={loadMore} />
      </>
    );
  }
  function renderInView(fetchPage) {
    vi.useFakeTimers();
    vi.stubGlobal(
      'IntersectionObserver',
      class {
        constructor(notify) {
          this.observe = () => notify([{ isIntersecting: true }]);
        }
        disconnect() {}
      },
    );
    renderUi(<List fetchPage={fetchPage} />);
  }
  const shown = () => screen.getAllByRole('listitem').length;

  test('loads by itself at most every two seconds, and at once on a press', async () => {
    renderInView(async () => {});
    await wait(0);
    expect(shown()).toBe(2);
    await wait(1999);
    expect(shown()).toBe(2);
    await wait(1);
    expect(shown()).toBe(3);
    fireEvent.click(screen.getByText('نمایش بیشتر'));
    await wait(0);
    expect(shown()).toBe(4);
    await wait(2000);
    expect([shown(), screen.queryByRole('button')]).toEqual([5, null]);
  });

  test('stops after a failure until the user tries again', async () => {
    renderInView(vi.fn(async () => {}).mockRejectedValueOnce(new Error('offline')));
    await wait(0);
    await wait(10_000);
    expect([shown(), screen.getByRole('alert').textContent]).toEqual([1, 'اطلاعات دریافت نشد']);
    fireEvent.click(screen.getByText('تلاش دوباره'));
    await wait(0);
    expect(shown()).toBe(2);
  });
});

test('Tabs remember their index, and fall back when it no longer exists', async () => {
  const items = ['a', 'b', 'c'].map((id) => ({ id, label: id, content: `about ${id}` }));
  const first = renderUi(<Tabs items={items} />);
  await first.user.click(screen.getByText('c'));
  expect(localStorage.getItem('builderTab')).toBe('2');
  first.unmount();

  const { rerender } = renderUi(<Tabs items={items} />);
  expect(screen.getByRole('tabpanel').textContent).toBe('about c');
  rerender(<Tabs items={items.slice(0, 2)} />);
  expect(screen.getByRole('tabpanel').textContent).toBe('about a');
  rerender(<Tabs items={items} value="b" />);
  expect(screen.getByRole('tabpanel').textContent).toBe('about b');
});

test('DeleteDialog deletes only when confirmed, shows a failure, and returns the focus', async () => {
  const remove = vi.fn().mockRejectedValueOnce(new Error('این برچسب در حال استفاده است'));
  function Tag() {
    const [open, setOpen] = useState(false);
    return (
      <>
        <Menu trigger={<button type="button">more</button>}>
          <MenuItem onSelect={() => setOpen(true)}>delete</MenuItem>
        </Menu>
        <DeleteDialog open={open} onClose={() => setOpen(false)} name="ارشد" onConfirm={remove} />
      </>
    );
  }
  const { user } = renderUi(<Tag />);
  const press = async (...names) => {
    for (const name of names) await user.click(await screen.findByText(name));
  };

  await press('more', 'delete');
  expect(screen.getByRole('heading').textContent).toBe('«ارشد» حذف شود؟');
  expect(document.activeElement.textContent).toBe('بازگشت');
  await press('بازگشت');
  expect(remove).not.toHaveBeenCalled();
  await vi.waitFor(() => expect(document.activeElement).toBe(screen.getByText('more')));

  await press('more', 'delete', 'بله، حذف شود');
  await screen.findByText('این برچسب در حال استفاده است');
  await press('بله، حذف شود');
  expect([remove.mock.calls.length, screen.queryByRole('alertdialog')]).toEqual([2, null]);
});

test('FileDropZone passes on the good files and names the others', () => {
  const { form } = renderInput([], ({ onChange }) => (
    <FileDropZone rule={massUploadRule} maxFiles={3} onFiles={onChange} />
  ));
  const drop = (...names) =>
    fireEvent.drop(screen.getByLabelText('field'), {
      dataTransfer: { files: names.map((name) => new File(['x'], name)) },
    });
  drop('سارا.pdf', 'notes.txt');
  expect(form.value.map(({ name }) => name)).toEqual(['سارا.pdf']);
  expect(screen.getByRole('alert').textContent).toMatch(/notes\.txt.*PDF/);
  drop('1.pdf', '2.pdf', '3.pdf', '4.pdf');
  expect(screen.getByRole('alert').textContent).toBe('هر بار حداکثر ۳ فایل انتخاب کنید');
  expect(form.value).toHaveLength(1);
});

test('RichText keeps formatting and nothing else', () => {
  const html =
    '<p style="color:red" onclick="x()">React <b>خوب</b><script>x()</script><a href="javascript:x()">!</a></p><img src="/pixel.gif">';
  const { firstChild } = renderUi(<RichText html={html} />).container;
  expect([firstChild.innerHTML, firstChild.dir]).toEqual([
    '<p dir="rtl">React <b>خوب</b>!</p>',
    'rtl',
  ]);
});

test('RichText gives each paragraph and list item its own direction', () => {
  const html = '<p>We use React!</p><ul><li>React خوب است</li><li>CSS!</li><li>۱۲</li></ul>';
  const blocks = renderUi(<RichText html={html} />).container.querySelectorAll('p, li');
  expect([...blocks].map(({ dir }) => dir)).toEqual(['ltr', 'rtl', 'ltr', '']);
});

test('a Menu in a clickable row does not open the row', async () => {
  const [openRow, edit] = [vi.fn(), vi.fn()];
  const { user } = renderUi(
    <Card interactive onClick={openRow}>
      <Menu trigger={<button type="button">more</button>}>
        <MenuItem onSelect={edit}>edit</MenuItem>
      </Menu>
    </Card>,
  );
  await user.click(screen.getByText('more'));
  await user.click(screen.getByText('edit'));
  expect([edit.mock.calls.length, openRow.mock.calls.length]).toEqual([1, 0]);
});
