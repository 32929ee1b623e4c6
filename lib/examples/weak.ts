export const WEAK_SKILL = `---
name: python-helper
description: Helps with Python.
---

# Python helper

## What is Python?

Python is a popular programming language that is known for being easy to read. It is used for websites, data analysis and automation.

## When to use this skill

Use this skill when the user has a question about Python or wants to write a script.

## Getting started

1. Open the file.
2. Make the changes.
3. Save the file.
4. Test the result.

## Variables and loops

A variable stores a value. A loop repeats code.

\`\`\`python
names = ["apple", "pear"]
for name in names:
    print(name)
\`\`\`

## Best practices

- Write clean, readable code.
- Use meaningful variable names.
- Add comments where needed.
- Be careful with errors.
- Always test your code.
`;
