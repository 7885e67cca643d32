# The steps of a career. Whatever one of them `opens` is shut until then, and the rest is open from the start. They may be
# reached in any order. docs/modding.md explains each field.

- id: first_families
  title: The first families
  text: "There are enough children to fill a classroom, and enough grown-ups to argue about where it should go."
  if: [residents >= 50]
  opens: [school, park, terrace, waterworks]
  grant: 15000

- id: a_village
  title: A village
  text: "The county has put you on its map, and will let you set up shop on your own account."
  if: [residents >= 180]
  opens: [workplace, fire_station, public_clinic, funding, school_meals, welcome_grant]
  grant: 35000

- id: a_good_place
  title: A good place to live
  text: "People have begun to say so to their relations. They want somewhere to walk on a Sunday, and something to read."
  if: [residents >= 300, spirits >= 60]
  opens: [gardens, library, sports_passes, vaccination, baby_bonus, smoking_ban]
  grant: 30000

- id: a_market_town
  title: A market town
  text: "Not everybody knows everybody any more, and some have taken to locking their doors."
  if: [residents >= 500]
  opens: [police_station, flats, avenue, one_way, signals, bus_stop, car_park, property_tax, patrols, clean_air]
  grant: 50000

- id: work_for_all
  title: Work for all
  text: "Hardly anyone who wants a job is without one, and people have begun to ask for better ones."
  if: [residents >= 900, unemployment <= 6]
  opens: [college, training, scholarships, minimum_wage, childcare, business_tax]
  grant: 60000

- id: a_charter
  title: A charter
  text: "The town has a seal of its own, and bankers who will lend against it."
  if: [residents >= 1500]
  opens: [bonds, roundabout, rent_control, housing_allowance, social_housing, sewers, car_levy]
  grant: 120000

- id: nobody_left_out
  title: Nobody left out
  text: "Everyone has a roof, and a teacher, a doctor and a constable to call on. Other towns send people to see how it is done."
  if: [residents >= 2500, homeless <= 0, ill_served <= 10]
  opens: [hospital, home_help, pension_top_up, new_schoolrooms]
  grant: 150000

- id: a_skyline
  title: A skyline
  text: "Those who came first tell their grandchildren that this was all fields, and are not believed."
  if: [residents >= 5000]
  opens: [tower, ring_road, warm_homes]
  grant: 250000
