export const demoLogin = { username: 'demo@example.com', password: 'demo1234' };
