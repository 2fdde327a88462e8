/** @jsxImportSource preact */
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, type SittingKey } from '../api';
import { useRunner } from '../runner';
import { Sitting } from '../sitting/sitting';
import type { Applicant, Offer } from './applicant';
import { ApplicantForm } from './applicant-form';
import { CodeForm } from './code-form';
import { OfferedTest } from './offered-test';
import { StartAfresh } from './start-afresh';
import { useRemembered } from './use-remembered';

/** Someone who was sent a code and, once it is confirmed, their sitting. */
interface Visit {
  applicant: Applicant;
  link?: SittingKey;
}

/** The key goes with the tab, since a new code always leads back to the same sitting. */
export function ForCompany({ offer, handed }: { offer: Offer; handed?: Applicant }): VNode {
  const { call, say } = useRunner();
  const { testId, company, jobId = 0 } = offer;
  const [remembered, setVisit] = useRemembered<Visit>(`${company}.${testId}.${jobId}`);
  const [typed, setTyped] = useState(handed);
  // Whoever has just applied may not be the one whom this tab remembers.
  const visit = typed && typed.mobile !== remembered?.applicant.mobile ? null : remembered;

  const sendCode = async (applicant: Applicant): Promise<void> => {
    await call(api.sendTestCode, { ...offer, mobile: applicant.mobile });
    setTyped(applicant);
    setVisit({ applicant });
  };
  const leave = (keptInForm?: Applicant): void => {
    setTyped(keptInForm);
    setVisit(null);
  };

  if (visit?.link) {
    const name = `${visit.applicant.firstName} ${visit.applicant.lastName}`;
    return (
      <>
        <Sitting link={visit.link} />
        <StartAfresh
          question={say(msg`Not ${name}?`)}
          warning={say(msg`Coming back to this sitting will take a new code.`)}
          onConfirm={() => leave()}
        />
      </>
    );
  }

  const confirm = async (applicant: Applicant, code: string): Promise<void> => {
    const { linkId, resumeId } = await call(api.confirmTestCode, { ...offer, ...applicant, code });
    setVisit({ applicant, link: { linkId, testId, resumeId } });
  };
  return (
    <OfferedTest offer={offer}>
      {(test) =>
        visit ? (
          <CodeForm
            test={test}
            mobile={visit.applicant.mobile}
            onConfirm={(code) => confirm(visit.applicant, code)}
            onResend={() => sendCode(visit.applicant)}
            onBack={() => leave(visit.applicant)}
          />
        ) : (
          <ApplicantForm test={test} initial={typed} onSubmit={sendCode} />
        )
      }
    </OfferedTest>
  );
}
