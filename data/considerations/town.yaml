# How the town serves those who live in it, and how it strikes those who come to look.
# Each text must be true however weakly it holds. docs/modding.md explains each field.

# For residents.
- { id: heavy_taxes, text: "the town took so much in tax", now: "the town takes so much in tax", of: tax_burden, scale: [8, 19] }
- { id: poor_schooling, text: "the children were not being properly taught", now: "the children are not being properly taught", of: short_of_schooling, scale: [15, 90] }
- { id: few_doctors, text: "it was hard to get a doctor", now: "it is hard to get a doctor", of: short_of_doctors, scale: [25, 90] }
- { id: few_police, text: "there were too few police", now: "there are too few police", of: short_of_police, scale: [25, 90] }
- { id: no_fire_cover, text: "there were too few to put out a fire", now: "there are too few to put out a fire", of: short_of_fire_cover, scale: [35, 95] }
- { id: foul_water, text: "the water was not fit to drink", now: "the water is not fit to drink", of: bad_water, scale: [15, 90] }
- { id: in_the_dark, text: "{subject:her|his} home had no power", now: "{subject:her|his} home has no power", when: [housed, not powered] }
- { id: crime_is_rife, text: "the streets felt unsafe", now: "the streets feel unsafe", of: crime, scale: [32, 70] }
- { id: profits_are_taxed, text: "the town would tax the profits", now: "the town would tax the profits", of: business_tax, scale: [0, 40] }
- { id: park_nearby, text: "there was a park round the corner", now: "there is a park round the corner", of: parks, scale: [30, 150] }

# What ordinances offer.
- { id: childcare_is_free, text: "the town would pay for childcare", now: "the town would pay for childcare", when: [has_childcare] }
- { id: baby_bonus, text: "the town paid a bonus for a baby", now: "the town pays a bonus for a baby", when: [offered_a_baby_bonus] }
- { id: has_a_scholarship, text: "the town offered a scholarship", now: "the town offers a scholarship", when: [offered_a_scholarship] }
- { id: paid_to_train, text: "the town would pay {subject:her|him} to take it", now: "the town would pay {subject:her|him} to take it", when: [offered_training] }
- { id: sport_is_free, text: "the town had made it free", now: "the town has made it free", when: [has_a_sports_pass] }
- { id: smoking_is_banned, text: "smoking was banned in public", now: "smoking is banned in public", when: [barred_from_smoking] }
- { id: streets_are_patrolled, text: "the streets were patrolled", now: "the streets are patrolled", when: [patrolled] }
- { id: cars_are_taxed, text: "the town charged a levy on cars", now: "the town charges a levy on cars", when: [faces_the_car_levy] }

# For outsiders.
- { id: work_to_be_had, text: "few people there were out of work", when: [age < 65], of: town.unemployment, scale: [13, 4] }
- { id: hands_wanted, text: "businesses there were hiring", when: [age < 65], of: town.vacancies, scale: [2, 14] }
- { id: somewhere_to_retire, text: "{subject:she|he} was looking for somewhere to grow old", of: age, scale: [55, 68] }
- { id: rent_was_low, text: "the rent was within reason", of: town.rent, scale: [1300, 600] }
- { id: tax_was_low, text: "the taxes were light", of: town.tax, scale: [8, 1] }
- { id: school_for_the_children, text: "there was a school for the children", when: [youngest_child < 17], of: town.short_of_schooling, scale: [30, 0] }
- { id: green_street, text: "there was a park near the home", of: town.parks, scale: [20, 120] }
- { id: kin_there, text: "{subject:she|he} had family there", of: kin_in_town, scale: [0, 2] }
- { id: offered_a_post, text: "the town had offered {subject:her|him} a post", when: [town.post] }
- { id: paid_to_come, text: "the town paid newcomers a grant", when: [town.welcome] }
- { id: no_work_there, text: "many there were out of work", when: [age < 65], of: town.unemployment, scale: [9, 22] }
- { id: rent_was_high, text: "the rent was high", of: town.rent, scale: [1150, 1900] }
- { id: tax_was_high, text: "the taxes were heavy", of: town.tax, scale: [7, 18] }
- { id: no_school_there, text: "the children would not be properly taught", when: [youngest_child < 17], of: town.short_of_schooling, scale: [30, 100] }
- { id: no_doctor_there, text: "it would be hard to get a doctor", of: town.short_of_doctors, scale: [25, 100] }
- { id: no_police_there, text: "there were too few police", of: town.short_of_police, scale: [25, 100] }
- { id: no_brigade_there, text: "there were too few to put out a fire", of: town.short_of_fire_cover, scale: [35, 100] }
- { id: bad_water_there, text: "the water was bad", of: town.bad_water, scale: [15, 100] }
- { id: crime_there, text: "the streets there felt unsafe", of: town.crime, scale: [32, 70] }
- { id: smoke_there, text: "the air at the home was smoky", of: town.smoke, scale: [0, 5] }
- { id: dark_there, text: "the home had no power", when: [town.dark] }
