# What things are called in an entry from before the year in which they came. It changes only the telling.
#   words   as a player reads them, capitals included; the id with spaces for underscores if left out
#   since   the first year in which they are used
#   before  what is said instead, which a row with an earlier year may replace in its turn

# Courses.
- { id: computer_science, since: 1965, before: mathematics }
- { id: business_studies, since: 1960, before: commerce }
- { id: fitness_coaching, since: 1975, before: physical training }
- { id: care_work, since: 1970, before: home nursing }
- { id: childcare, since: 1960, before: nursery nursing }
- { id: lorry_driving, since: 1920, before: carting }
- { id: motor_mechanics, since: 1905, before: coachbuilding }

# Ranks.
- { id: software_architect, since: 1990, before: systems analyst }
- { id: systems_analyst, since: 1960, before: chief calculating clerk }
- { id: programmer, since: 1955, before: calculating clerk }
- { id: learning_mentor, since: 1999, before: senior classroom assistant }
- { id: personal_trainer, since: 1980, before: senior fitness instructor }
- { id: fitness_trainer, since: 1975, before: gymnastics instructor }
- { id: fitness_instructor, since: 1975, before: gymnastics instructor }
- { id: care_coordinator, since: 1985, before: head care worker }
- { id: care_worker, since: 1970, before: nursing attendant }
- { id: care_assistant, since: 1970, before: orderly }
- { id: long_haul_driver, words: long-haul driver, since: 1930, before: senior lorry driver }
- { id: lorry_driver, since: 1920, before: carter }
- { id: van_driver, since: 1910, before: van hand }
- { id: security_supervisor, since: 1945, before: head night guard }
- { id: senior_stylist, since: 1935, before: senior hairdresser }
- { id: line_cook, since: 1950, before: cook }
- { id: projectionist, since: 1915, before: lantern operator }
- { id: cinema, since: 1909, before: lantern hall }

# The names of businesses.
- { id: named_software, words: Software, since: 1968, before: Calculating Office }
- { id: named_systems, words: Systems, since: 1960, before: Tabulating }
- { id: named_logic, words: Logic, since: 1960, before: Calculations }
- { id: named_fitness, words: Fitness, since: 1975, before: Gymnasium }
- { id: named_pizza, words: Pizza, since: 1945, before: Pies }
- { id: named_fresh, words: Fresh, since: 1970, before: Provisions }
- { id: named_supermarket, words: Supermarket, since: 1950, before: Provision Store }
- { id: named_health_centre, words: Health Centre, since: 1935, before: Dispensary }
- { id: named_radio, words: Radio, since: 1922, before: Lamps }
- { id: named_auto_repairs, words: Auto Repairs, since: 1910, before: Coach Repairs }
- { id: named_garage, words: Garage, since: 1905, before: Coachworks }
- { id: named_motors, words: Motors, since: 1905, before: Carriages }
- { id: named_picture_house, words: Picture House, since: 1909, before: Lantern Hall }
- { id: named_cine, words: Cine, since: 1909, before: Teatro }

# Belongings and goods.
- { id: laptop, since: 1988, before: typewriter }
- { id: software, since: 1968, before: calculating work }
- { id: paperback, since: 1935, before: novel }
- { id: book_of_crosswords, since: 1924, before: book of riddles }
- { id: radio, since: 1922, before: gramophone }
- { id: teddy_bear, since: 1903, before: rag doll }

# The wording of events and threats.
- { id: unemployment_benefit, since: 1911, before: poor relief }
- { id: benefit, since: 1911, before: poor relief }
- { id: radio_failure, since: 1922, before: telegraph failure }
- { id: mast_failure, since: 1922, before: line failure }
- { id: bout_of_jamming, since: 1920, before: bout of line-cutting }
