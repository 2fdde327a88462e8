import { renderToString } from 'react-dom/server';
import { Careers } from './careers.js';

console.log(renderToString(<Careers host="" />));
