import { createRoot } from 'react-dom/client';
import { Careers } from './careers.js';

const host = new URLSearchParams(location.search).get('host') ?? '';
createRoot(document.querySelector('#root') as Element).render(<Careers host={host} />);
