# How people choose among vacancies. Sums are dollars of monthly pay.

# What each further tile of road between home and work must be made up for with.
worth_of_a_tile: 60
# How much better a job must be for someone to leave their own.
worth_of_staying: 300
