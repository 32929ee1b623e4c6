/** All that an agent sees of a skill when it decides whether to load it. */
export interface Listing {
  name: string;
  description: string;
}

interface Rival extends Listing {
  /** A request that belongs to this rival, and so a negative prompt for any skill on another subject. */
  request: string;
}

function rival(name: string, description: string, request: string): Rival {
  return { name: `panel:${name}`, description, request };
}

/** Invented skills on the subjects that people most often install one for. */
// prettier-ignore
export const PANEL: Rival[] = [
  rival("code-review", "Reviews a diff or pull request for bugs, readability and missing checks. Use when asked to review code or comment on changes.", "Review this pull request and comment on the diff."),
  rival("debugging", "Finds the root cause of an error, crash or failing command from logs and stack traces. Use when something is broken and needs a fix.", "My program crashes with this stack trace. Find the root cause."),
  rival("unit-tests", "Writes and runs unit tests, mocks and fixtures. Use when adding test coverage or repairing a failing test suite.", "Add unit tests with mocks for the date parser."),
  rival("refactoring", "Restructures source code without changing behaviour: renames, extracts functions, removes duplication. Use when cleaning up a module.", "Extract the duplicated functions in this module and rename them."),
  rival("git", "Commits, branches, merges and rebases in a Git repository. Use for commit messages, history and merge conflicts.", "Rebase my branch and sort out the merge conflicts."),
  rival("api-client", "Calls HTTP APIs: endpoints, authentication tokens, pagination and JSON responses. Use when integrating an outside service.", "Call this endpoint with my token and page through the JSON response."),
  rival("sql", "Writes SQL queries and database schemas, indexes and migrations. Use for slow queries, tables and joins.", "This SQL join is slow. Which index does the table lack?"),
  rival("deployment", "Deploys applications with containers, CI pipelines and cloud configuration. Use for builds, releases, servers and environments.", "Deploy the container to the staging server."),
  rival("web-pages", "Builds web interfaces with HTML, CSS and components. Use for page layout, styling, forms and responsive design.", "Centre the signup form on the page with CSS."),
  rival("security-audit", "Audits an application for vulnerabilities, leaked secrets and weak permissions. Use for security risks and compliance checks.", "Audit our login for vulnerabilities and leaked secrets."),
  rival("profiling", "Measures and optimises performance: latency, memory and caching. Use when a system is slow or needs monitoring metrics.", "Latency doubled and memory keeps growing. Profile it."),
  rival("architecture", "Weighs system design decisions, patterns and trade-offs between services. Use when choosing a structure or framework.", "Weigh the trade-offs of splitting the monolith into services."),
  rival("documentation", "Writes README files, manuals and changelogs in Markdown. Use when documenting a library or updating docs.", "Write a README and changelog for my library."),
  rival("shell-scripts", "Writes shell and Python scripts that automate commands, install packages and manage files and directories.", "Write a shell script that empties old directories."),
  rival("spreadsheets", "Creates and edits Excel and CSV spreadsheets with formulas and pivot tables. Use for rows, columns and workbooks.", "Add a formula that totals each column of this workbook."),
  rival("data-analysis", "Analyses datasets with statistics and charts. Use to explore data, find trends, plot values or build a report.", "Plot the trend in this dataset and give me the statistics."),
  rival("machine-learning", "Trains and evaluates machine learning models. Use for training data, predictions, embeddings and inference.", "Train a classifier and evaluate its predictions."),
  rival("prompt-writing", "Writes prompts for language models and manages their context and output format. Use when an LLM answers badly.", "Rewrite my prompt so the LLM keeps to the format."),
  rival("pdf-documents", "Reads, merges and converts PDF and Word documents. Use to extract text, fill forms or generate a document from a template.", "Merge these PDFs and extract the text."),
  rival("slides", "Makes presentation slides with speaker notes. Use for a deck, a pitch or a talk.", "Turn my outline into slides for Monday's talk."),
  rival("images", "Edits and generates images, icons, diagrams and video. Use to crop, resize, recolour or draw visual assets.", "Crop this photo and resize it into an icon."),
  rival("editing", "Drafts and edits prose for tone, grammar and style. Use for articles, blog posts and other written content.", "Fix the grammar and tone of my blog post."),
  rival("translation", "Translates text between languages. Use when asked for a translation or localisation.", "Translate this letter into Portuguese."),
  rival("email-calendar", "Sends email and chat messages, schedules meetings and manages a calendar. Use for the inbox, invitations and replies.", "Schedule a meeting on Friday and email the invitation."),
  rival("research", "Searches the web and literature, compares sources and summarises findings with citations. Use for open questions.", "Search the literature on sleep and cite the sources."),
  rival("planning", "Breaks work into a plan with requirements, priorities, milestones and tickets. Use for roadmaps and status tracking.", "Break the quarter's roadmap into milestones and tickets."),
  rival("marketing", "Plans marketing campaigns, brand positioning and ads for an audience. Use for product launches, SEO and conversion.", "Come up with an ad campaign for our bakery brand."),
  rival("sales", "Prepares sales calls, pricing and customer accounts. Use for leads, deals, competitors and business strategy.", "Prepare me for a pricing call with a sales lead."),
  rival("finance", "Keeps budgets, invoices and forecasts of revenue and cost. Use for accounting, tax and financial statements.", "Reconcile last month's invoices against the budget."),
  rival("contracts", "Explains contracts, policies and regulations. Use for legal clauses, privacy terms and obligations.", "What does this clause in my rental contract oblige me to do?"),
  rival("hiring", "Writes job adverts, screens candidates and prepares interviews. Use for recruiting and onboarding employees.", "Draft interview questions for a nursing candidate."),
  rival("travel", "Plans trips with flights, hotels and itineraries. Use when booking a holiday.", "Find flights and a hotel for a weekend in Lisbon."),
];

/** Requests that need no skill, which only a description that claims everything would catch. */
export const SMALL_TALK = ["What is the capital of Mongolia?", "Tell me a joke about penguins."];
