import * as api from '@jazb/core/contract/company';
import { one } from '../../platform/database/queries';
import { asMember, memberRoute, type Route, route } from '../../platform/http/route';
import { imageUrl, replaceImage } from '../images/images';
import { companies } from './tables';
import { updateCompany } from './update-company';

export const routes: Route[] = [
  memberRoute(api.getCompany, async ({ db }) => {
    const company = await one(db.select().from(companies));
    return { ...company, logo: imageUrl(company.logoKey) };
  }),
  memberRoute(api.updateCompany, updateCompany),
  route(api.setLogo, (context) =>
    asMember(context, async (scope) => {
      const company = await one(scope.db.select().from(companies).for('no key update'));
      const logoKey = await replaceImage(scope, company.logoKey, context.uploads[0]);
      await scope.db.update(companies).set({ logoKey });
    }),
  ),
];
