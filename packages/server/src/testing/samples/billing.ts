import { chargeWallet } from '@jazb/core/contract/payments';
import { fillWallet, nationalId, professional } from '../billing';
import { newPerson } from '../factories';

export const unguardedTables = [
  'billing_settings',
  'discount_codes',
  'invoice_counter',
  'sandbox_payments',
];

export const makers = ({ senior }) => ({
  invoice: () => fillWallet(senior),
  payment: () => senior.call(chargeWallet, { amount: 100_000, nationalId }),
});

const order = { planId: professional, discountCode: null };

export const adjustments = {
  quotePlan: () => order,
  buyPlan: () => ({ ...order, payable: null, gateway: 'sandbox' }),
  chargeWallet: () => ({ gateway: 'sandbox' }),
  savePlan: () => ({ id: null }),
  saveDiscountCode: () => ({ id: null, code: newPerson().mobile, endsOn: null }),
  setSmsPrice: () => ({ smsPartPrice: null }),
  extendPlan: () => ({ days: 1 }),
  async submitPublications({ senior }) {
    await fillWallet(senior);
  },
};
