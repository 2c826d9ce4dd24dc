import { selectKatas } from '../../../course';

// KATA=chess narrows the course's tests to one kata.
export const katas = selectKatas(process.env.KATA ? [process.env.KATA] : []);
