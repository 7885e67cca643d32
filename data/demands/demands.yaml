# What people petition for, and what candidates promise. Someone wants a demand if its points come to its threshold.
# docs/modding.md explains each field.

# Services.
- { id: school, label: a school, met_by: build school, local: true, wanted: { threshold: 14, for: [poor_schooling 40] } }
- { id: more_teachers, label: more teachers, met_by: fund schools, wanted: { threshold: 9, for: [poor_schooling 24, children_at_home 7], against: [heavy_taxes 10] } }
- { id: clinic, label: a public clinic, met_by: build public_clinic, wanted: { threshold: 14, for: [few_doctors 28] } }
- { id: more_doctors, label: more doctors, met_by: fund health, wanted: { threshold: 12, for: [few_doctors 20, frail 8, very_old 6, is_a_carer 8], against: [heavy_taxes 10] } }
- { id: police_station, label: a police station, met_by: build police_station, local: true, wanted: { threshold: 14, for: [few_police 24] } }
- { id: more_police, label: more police, met_by: fund police,
    wanted: { threshold: 12, for: [frightened 18, was_robbed 12, crime_is_rife 20, few_police 10], against: [has_a_record 20] } }
- { id: fire_station, label: a fire station, met_by: build fire_station, local: true, wanted: { threshold: 14, for: [no_fire_cover 20] } }
- { id: waterworks, label: a waterworks, met_by: build waterworks, wanted: { threshold: 12, for: [foul_water 40] } }
- { id: power, label: a power plant, met_by: build power, wanted: { threshold: 12, for: [no_mains 40] } }
- { id: mended_roads, label: the roads to be mended, met_by: fund roads, wanted: { threshold: 10, for: [potholes 24] } }

# The street.
- { id: park, label: a park, met_by: build park, local: true, wanted: { threshold: 10, for: [nowhere_to_play 13, smoky_home 12] } }
- { id: clean_air, label: an end to the smoke, met_by: enact clean_air, local: true,
    wanted: { threshold: 10, for: [smoky_home 34], against: [runs_a_works 30] } }
- { id: patrols, label: police on the beat, met_by: enact patrols, local: true,
    wanted: { threshold: 12, for: [frightened 20, crime_is_rife 16], against: [young 6, has_a_record 20] } }

# Homes and work.
- { id: homes, label: more homes, met_by: build flats, if: [empty_homes < 1.5], wanted: { threshold: 10, for: [homeless 40, sharing 12, set_on_have_own_home 14] } }
- { id: rent_control, label: rent control, met_by: enact rent_control, wanted: { threshold: 16, for: [heavy_rent 22, rent_went_up 8], against: [is_a_landlord 30] } }
- { id: work, label: more jobs, met_by: build workplace, if: [unemployment >= 8], wanted: { threshold: 12, for: [out_of_work 20, long_out_of_work 12] } }
- { id: minimum_wage, label: a minimum wage, met_by: enact minimum_wage, if: [unemployment < 7],
    wanted: { threshold: 17, for: [low_wage 20, hard_up 5], against: [own_boss 20] } }

# Money.
- { id: childcare, label: free childcare, met_by: enact childcare, wanted: { threshold: 15, for: [small_child 13, toddler 5, hard_up 5], against: [heavy_taxes 10] } }
- { id: pensions, label: a top-up for pensioners, met_by: enact pension_top_up, wanted: { threshold: 12, for: [poor_pensioner 20], against: [heavy_taxes 10] } }
- { id: lower_tax, label: a cut in the income tax, met_by: cut tax,
    wanted: { threshold: 13, for: [heavy_taxes 40, pays_much_tax 14], against: [poor_schooling 14, few_doctors 10] } }
