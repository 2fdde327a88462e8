import { password } from '../factories';

export const needNoToken = { anyone: ['logInOperator', 'refreshOperatorTokens'] };

export const adjustments = { changeOperatorPassword: () => ({ currentPassword: password }) };
