# Looking for a home. Rents are in town.yaml, and what a household can bear in economy.yaml.

# How many homes to let someone looks at in one search, however large the town.
viewings: 8
# A lost job, a lost partner or a move from longer ago than this is not blamed for arrears.
years_to_adjust: 3
