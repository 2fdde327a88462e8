export { PaidAmount } from './paid-amount';
