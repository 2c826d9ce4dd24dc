import { inScratchFolder } from '../../runner/testing/variant';
import { prefixed, write } from '../../intake/testing/downloads';
import { readSources } from './sources';

it('leaves out the tests, and if asked, the part of design/ that the kata does not use', () =>
  inScratchFolder((dir) => {
    const files = {
      'a.ts': "import './design/used';",
      'a.test.ts': "import './design';",
      'design/index.ts': "import '../a';",
      'design/used.ts': "import '@kata/kata/design/too';",
      'design/too.ts': '',
    };
    write(dir, prefixed('kata/', files));
    const names = (withDesign) => Object.keys(readSources(dir, [{ id: 'kata' }], withDesign));

    expect(names(false)).toEqual(['kata/a.ts', 'kata/design/too.ts', 'kata/design/used.ts']);
    expect(names(true).sort()).toEqual([...names(false), 'kata/design/index.ts'].sort());
  }));
