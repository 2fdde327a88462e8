import { parseMobile } from '@jazb/core';
import { mount as mountJobs } from '@jazb/jobboard-widget';
import { mount as mountTest } from '@jazb/test-widget';
import { useState } from 'react';

export function Careers({ host }: { host: string }) {
  const [isShown, setIsShown] = useState(true);
  return (
    <main>
      <button type="button" onClick={() => setIsShown(false)}>
        Call {parseMobile('+۹۸ ۹۱۲ ۰۰۰ ۴۱۷۳')}
      </button>
      {isShown && (
        <>
          <div id="jobs" ref={(place) => mountJobs(place as Element, { host, company: 'demo' })} />
          <div id="test" ref={(place) => mountTest(place as Element, { host, test: 1 })} />
        </>
      )}
    </main>
  );
}
