export const demoOperator = { name: 'پشتیبانی جذب', email: 'operator@example.com' };

export const demoSeeker = {
  firstName: 'نیما',
  lastName: 'بهنام',
  email: 'seeker@example.com',
  mobile: '09120000002',
};
