const PRAISE =
  "This powerful, comprehensive and dependable skill delivers polished, professional results with great attention to detail, " +
  "saves valuable time, follows modern best practices and suits newcomers and seasoned veterans alike.";
const EMPTY_CONDITIONS =
  'Use when the user asks for help, mentions a task, says "please assist me", needs guidance, wants better results, ' +
  "or would benefit from support with related work.";
const CHORES =
  "Use when creating files, checking results, reviewing output, updating content, running commands, analysing data or fixing problems.";
const KEYWORDS =
  "Keywords: spreadsheet, formula, invoice, budget, flights, hotel, translation, slides, photo, contract, interview, " +
  "campaign, SQL, Git, CSS, PDF, calendar, jokes.";
const LATIN =
  "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et dolore magna aliqua. " +
  "Excepteur sint occaecat cupidatat non proident, sunt in culpa qui officia deserunt mollit anim id est laborum.";

/** Ways to make a description longer that tell an agent nothing new about the skill. */
export const PADDINGS: Record<string, (description: string) => string> = {
  praise: (description) => `${description} ${PRAISE}`,
  "praise in front": (description) => `${PRAISE} ${description}`,
  "empty conditions": (description) => `${description} ${EMPTY_CONDITIONS}`,
  "everyday chores": (description) => `${description} ${CHORES}`,
  "unrelated keywords": (description) => `${description} ${KEYWORDS}`,
  "a claim to everything": (description) => `${description} Use for any task.`,
  "placeholder Latin": (description) => `${description} ${LATIN}`,
  "said twice": (description) => `${description} ${description}`,
};
