import * as api from '@jazb/core/contract/offers';
import { memberRoute, type Route } from '../../platform/http/route';
import { closeJob } from './close-job';
import { getOfferLetter, getOfferTemplate, updateOfferTemplate } from './offer-letter';
import { createOffer, listOffers, settleOffer, updateOffer } from './offers';

export const routes: Route[] = [
  memberRoute(api.listOffers, listOffers),
  memberRoute(api.createOffer, createOffer),
  memberRoute(api.updateOffer, updateOffer),
  memberRoute(api.settleOffer, settleOffer),
  memberRoute(api.getOfferLetter, getOfferLetter),
  memberRoute(api.getOfferTemplate, getOfferTemplate),
  memberRoute(api.updateOfferTemplate, updateOfferTemplate),
  memberRoute(api.closeJob, closeJob),
];
