import { widgetConfig } from '../../tooling/widget/config.ts';
import { loader } from '../../tooling/widget/loader.ts';

export default widgetConfig({
  root: import.meta.dirname,
  script: {
    fileName: 'test-runner.js',
    plugins: [loader(`${import.meta.dirname}/src/embed/loader.ts`, 'test.js')],
  },
  typed: 'src/{index,options,events}.ts',
});
