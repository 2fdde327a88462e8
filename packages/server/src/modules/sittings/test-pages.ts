import { msg } from '@lingui/core/macro';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { scriptTags } from '../../platform/http/embed-scripts';
import { hostedPage, type PageRoute } from '../../platform/http/hosted-page';
import type { AssetFolders } from '../../platform/http/serve-assets';
import { escapeHtml } from '../../platform/rich-text';
import type { Services } from '../../platform/services';

// `host` is not among them: the address must not be able to point the widget elsewhere.
const widgetOptions = ['company', 'job', 'lang', 'theme', 'accent', 'radius'];

// Digits only, which leaves `/custom-test/answers/…` to the employer app.
const testId = ':testId(^\\d+$)';

const shortLinks = {
  [`/pt/${testId}`]: '/personality-test',
  [`/pt/:linkId/:resumeId/${testId}`]: '/personality-test',
  [`/ct/:resumeId/${testId}/:linkId`]: '/custom-test',
};

// The address may hold a link's secret.
const discreet = { 'referrer-policy': 'no-referrer', 'x-robots-tag': 'noindex, nofollow' };

// A matrix needs all the width that a phone has.
const css = `
  body { max-width: 42rem; padding: 8px }
  @media (min-width: 700px) { body.hosted { padding-top: 40px } }`;

/**
 * The test widget on a page of its own, and the short links to it. No page reads a sitting, so a
 * messenger that previews a link learns nothing and starts nothing.
 */
export function addTestPages(
  app: FastifyInstance,
  { settings }: Services,
  { embed }: AssetFolders,
): void {
  for (const [path, page] of Object.entries(shortLinks)) {
    app.get<PageRoute>(path, (request, reply) => {
      const { testId, linkId, resumeId } = request.params;
      const ids = [testId, linkId, resumeId].flatMap((id) => (id ? encodeURIComponent(id) : []));
      const query = String(new URLSearchParams(request.url.split('?')[1]));
      return reply.headers(discreet).redirect(`${page}/${ids.join('/')}${query && `?${query}`}`);
    });
  }

  function sendPage(request: FastifyRequest<PageRoute>, reply: FastifyReply): FastifyReply {
    const { i18n, attributes, send } = hostedPage(
      request,
      reply.headers(discreet),
      settings,
      'auto',
    );
    const { testId, linkId, resumeId } = request.params;
    const key = Object.entries({ test: testId, 'link-id': linkId, 'resume-id': resumeId })
      .map(([name, id]) => (id ? ` data-${name}="${escapeHtml(id)}"` : ''))
      .join('');
    const noScript = i18n._(
      msg`This test cannot be viewed in this browser until JavaScript is turned on.`,
    );
    return send({
      css,
      title: i18n._(msg`Online test`),
      content: `<noscript>${noScript}</noscript><div data-jazb-test${key}${attributes(widgetOptions)}></div>${scriptTags(embed, 'test')}`,
    });
  }

  for (const page of new Set(Object.values(shortLinks))) {
    app.get<PageRoute>(`${page}/${testId}`, sendPage);
    app.get<PageRoute>(`${page}/${testId}/:linkId/:resumeId`, sendPage);
  }
}
