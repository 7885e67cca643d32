# Log entries that the rules write themselves. Only their wording and weight can change here.
# Events may follow `upon` those that are about a resident.

- id: born
  topic: birth
  news: headline
  roles: [{ name: mother }, { name: father }]
  text: ["{subject} was born to {mother} and {father}."]

- id: arrived
  topic: home
  news: notable
  text: ["{everyone} came to live in {town}, at {address}."]
  otherwise: ["{everyone} came to live in {town}."]
  why: ["The town had homes to spare and was doing well enough, which is what draws people from elsewhere. {subject} was {age}, and took {address}, which was to let."]

- id: left_town
  topic: home
  news: notable
  text: ["{everyone} left {town}."]

- id: moved
  topic: home
  news: routine
  text: ["{everyone} moved to {place}."]

- id: lost_home
  topic: home
  news: headline
  text: ["{everyone} had to leave {place}, with nowhere to go."]

- id: stayed_homeless
  topic: home
  news: routine
  text: ["{everyone} still had no home to go to."]

- id: rehoused
  topic: home
  news: notable
  text: ["{everyone} had a roof again, at {place}."]
  why: ["{subject} had been without a home for {span}."]

- id: taken_in
  topic: family
  news: headline
  roles: [{ name: guardian }]
  text: ["{subject}, aged {age}, was taken in by {guardian}."]
  why: ["{subject} had no grown-up to live with."]

# For a child who has no parent at home, and stays where they are.
- id: fostered
  topic: family
  news: notable
  roles: [{ name: guardian }]
  text: ["{guardian} became the guardian of {subject}, aged {age}."]
  why: ["{subject} had no parent left at home, but {guardian}, {subject:her|his} {kin}, lived there.", "{subject} had no parent left at home."]

- id: parted_by_distance
  topic: love
  news: routine
  roles: [{ name: other }]
  text: ["The courtship of {subject} and {other} did not survive the move."]
  why: ["{other} left town, and {subject} stayed."]

- id: inherited
  topic: money
  news: routine
  roles: [{ name: deceased }]
  text: ["{subject} inherited {sum} from {deceased}."]
  why: ["{deceased} was {subject}'s {kin}, and what the dead have saved goes to their nearest kin, or by their will.", "{subject} was an heir of {deceased}."]

- id: town_founded
  topic: town
  news: headline
  text: ["The records of {place} begin."]

- id: built
  topic: town
  news: notable
  text: ["You built {place}, for {sum}."]

- id: road_laid
  topic: town
  news: routine
  text: ["You laid a road, for {sum}."]

- id: bulldozed
  topic: town
  news: notable
  text: ["You bulldozed {place}."]

- id: road_removed
  topic: town
  news: routine
  text: ["You tore up a road."]

- id: land_cleared
  topic: town
  news: routine
  text: ["You cleared a plot of land."]

- { id: zoned_homes, topic: town, news: backstage, text: ["You zoned land for homes, for {sum}."] }
- { id: zoned_shops, topic: town, news: backstage, text: ["You zoned land for shops, for {sum}."] }
- { id: zoned_workshops, topic: town, news: backstage, text: ["You zoned land for workshops, for {sum}."] }
- { id: park_laid, topic: town, news: backstage, text: ["You laid out a park, for {sum}."] }
- { id: signals_fitted, topic: town, news: backstage, text: ["You put up traffic signals, for {sum}."] }
- { id: roundabout_built, topic: town, news: backstage, text: ["You built a roundabout, for {sum}."] }
- { id: bus_stop_placed, topic: town, news: backstage, text: ["You put up a bus stop, for {sum}."] }
- { id: fixture_removed, topic: town, news: backstage, text: ["You took away what was fitted to a road."] }
- { id: plant_built, topic: town, news: notable, text: ["You built a power plant, for {sum}."] }
- { id: plant_removed, topic: town, news: notable, text: ["You bulldozed a power plant."] }
- { id: tax_set, topic: money, news: routine, text: ["You set the tax at {count:cent|cents} in the dollar."], otherwise: ["You did away with the tax."] }

- id: lot_grew
  topic: town
  news: backstage
  text: ["{place} was built up to {count:level|levels}."]
  otherwise: ["{place} was built."]

- id: fell_roadless
  topic: town
  news: notable
  text: ["{place} fell to {count:level|levels}, for want of a road."]
  otherwise: ["{place} was abandoned, for want of a road."]

- id: fell_dark
  topic: town
  news: notable
  text: ["{place} fell to {count:level|levels}, for want of power."]
  otherwise: ["{place} was abandoned, for want of power."]

- id: fell_smoky
  topic: town
  news: notable
  text: ["{place} fell to {count:level|levels}, because of the smoke."]

- id: fell_unwanted
  topic: town
  news: notable
  text: ["{place} fell to {count:level|levels}, for want of demand."]
  otherwise: ["{place} was abandoned, for want of demand."]

- { id: business_spread, topic: business, news: routine, text: ["In its larger premises, {place} grew by {count:position|positions}."] }
- { id: business_squeezed, topic: business, news: notable, text: ["With less room, {place} cut {count:position|positions}."] }

- { id: became_hamlet, topic: town, news: headline, text: ["{place} became a hamlet."] }
- { id: became_village, topic: town, news: headline, text: ["{place} grew into a village."] }
- { id: became_town, topic: town, news: headline, text: ["{place} grew into a town."] }
- { id: became_city, topic: town, news: headline, text: ["{place} grew into a city."] }
- { id: became_metropolis, topic: town, news: headline, text: ["{place} grew into a metropolis."] }

- id: inherited_keepsake
  topic: family
  news: routine
  roles: [{ name: deceased }]
  text: ["{subject} was left {thing} by {deceased}."]
  why: ["{deceased} was {subject}'s {kin}. What the dead leave is shared among their nearest kin in town, and this fell to {subject}.", "What the dead leave is shared among their nearest kin in town, and this fell to {subject}."]

- id: furnished
  topic: home
  news: routine
  text: ["{subject} bought {thing} for {sum}."]

- id: remodelled
  topic: home
  news: backstage
  text: ["You changed the inside of {place}."]

- id: directed
  topic: home
  news: backstage
  text: ["You told {subject} what to do."]

- id: family_created
  topic: home
  news: notable
  text: ["You brought a new family to {place}."]

- { id: renamed_person, topic: town, news: backstage, text: ["You renamed the person who is now {subject}."] }
- { id: renamed_place, topic: town, news: backstage, text: ["You renamed what is now {place}."] }
- { id: renamed_street, topic: town, news: backstage, text: ["You renamed the street of {place}."] }

- { id: formed_goal, topic: family, news: routine, text: ["{subject} made up {subject:her|his} mind to {goal}."] }
- id: reached_goal
  topic: family
  news: routine
  text: ["{subject} had wanted to {goal}, and {subject:she|he} did."]
- { id: gave_up_goal, topic: family, news: routine, text: ["{subject} had hoped to {goal}, but gave it up."] }
- { id: overruled, topic: town, news: backstage, text: ["You made a choice for {subject}."] }
- { id: began_playing, topic: town, news: backstage, text: ["You took up the life of {subject}."], otherwise: ["You left the household to itself."] }
- { id: dressed, topic: town, news: backstage, text: ["You chose {subject}'s clothes."] }
- { id: took_up_challenge, topic: town, news: backstage, text: ["You set a challenge for the line of {subject}."] }
- { id: won_challenge, topic: town, news: backstage, text: ["The line of {subject} met its challenge."] }
- { id: lost_challenge, topic: town, news: backstage, text: ["The line of {subject} failed its challenge."] }
- { id: let_it_be, topic: family, news: backstage, text: ["{subject} left things as they were."] }
- { id: went_against_the_grain, topic: family, news: passing, text: ["{subject} did as you wished, against {subject:her|his} own nature."] }
