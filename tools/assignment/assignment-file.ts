/** Where a student edition keeps its assignment. It is alone here, so that looking for it is quick. */
export const ASSIGNMENT_FILE = 'assignment.json';
