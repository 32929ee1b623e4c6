# Add to .pre-commit-config.yaml. It uses the skillbento command that is installed on the computer.
repos:
  - repo: local
    hooks:
      - id: skillbento
        name: Check Agent Skills
        language: system
        entry: skillbento audit . --offline
        # A changed script matters as much as a changed SKILL.md.
        files: (^|/)(skills/|SKILL\.md$)
        pass_filenames: false
